import { MAX_CARDS } from '../../deck/deck.js';
import { isDecklist } from '../../deck/decklist.js';
import { mediaOf } from '../../deck/media.js';
import { Problem } from '../../deck/problem.js';
import type { Choices, Input, Reading, Skipped, Source } from '../../import/source.js';
import type { Addition } from './additions.js';
import { withLanguages } from './languages.js';

/** One of the lists of an import, or its loose pictures and sounds, with the choices made for it. */
export class Part {
  reading?: Reading;
  /** Why there is no reading. */
  failure?: unknown;
  choices: Choices;

  /** Unset for the typed list, and for the loose files. */
  readonly origin?: Addition;
  /** The loose files that it was opened with. */
  readonly loose: readonly Input[];
  readonly #open: () => Source;
  #source?: Source;

  constructor(open: () => Source, about: Partial<Pick<Part, 'origin' | 'loose' | 'choices'>> = {}) {
    this.#open = open;
    this.origin = about.origin;
    this.loose = about.loose ?? [];
    this.choices = about.choices ?? {};
    this.#read();
  }

  choose(change: Choices): void {
    // The columns of one way to cut up the text mean nothing for another.
    const isRecut = 'layout' in change || 'separator' in change || 'sheet' in change;
    const { encoding, unnumbered, languages } = this.choices;
    const kept = isRecut ? { encoding, unnumbered } : this.choices;
    this.choices = { ...kept, ...change, languages: { ...languages, ...change.languages } };
    this.#read();
  }

  #read() {
    this.reading = this.failure = undefined;
    try {
      this.reading = withLanguages(
        (this.#source ??= this.#open()).read(this.choices),
        this.choices,
      );
    } catch (error) {
      this.failure = error;
    }
  }
}

/**
 * What a part gives to the whole. A picture that one of the `illustrated` lists shows is no card of
 * its own, and nor is any other in the folder that a decklist took its pictures from.
 */
function shareOf(
  { origin, loose, reading, failure }: Part,
  illustrated: readonly Reading[],
): Reading {
  if (!reading) throw failure;
  if (!loose.length) return reading;
  if (origin) {
    // The loose files answer for themselves.
    const paths = new Set<unknown>(loose.map(({ path }) => path));
    return { ...reading, skipped: reading.skipped.filter(({ place }) => !paths.has(place)) };
  }
  const shown = new Set(illustrated.flatMap(({ media }) => [...media.keys()]));
  const cards = reading.deck.cards.filter((card) =>
    mediaOf({ cards: [card] }).some((address) => !shown.has(address)),
  );
  if (!illustrated.some(({ deck, media }) => media.size && isDecklist(deck)))
    return { ...reading, deck: { ...reading.deck, cards } };
  const unused = cards.map(({ face: { alt = '' } }): Skipped => ({
    place: alt,
    cause: ['unusedFile', alt],
  }));
  const deck = { ...reading.deck, cards: [] };
  const media = new Map([...reading.media].filter(([address]) => address === deck.back));
  return { ...reading, deck, media, skipped: [...reading.skipped, ...unused] };
}

/** The one deck that the parts give. Throws the first part's failure, or a `Problem` for too many cards. */
export function combine(parts: readonly Part[]): Reading | undefined {
  const illustrated = parts.flatMap(({ origin, loose, reading }) => {
    const isTyped = !origin && !loose.length;
    return reading && (isTyped || (origin && loose.length)) ? reading : [];
  });
  const readings = parts.map((part) => shareOf(part, illustrated));
  if (readings.length < 2) return readings[0];

  const decks = readings.map(({ deck }) => deck);
  const cards = decks.flatMap((deck) => deck.cards);
  if (cards.length > MAX_CARDS) throw new Problem('tooManyCards', cards.length);
  return {
    deck: {
      version: 1,
      title: decks.find(({ title }) => title)?.title,
      back: decks.find(({ back }) => back)?.back,
      theme: decks.find(({ theme }) => theme)?.theme,
      decklist: decks.find(({ decklist }) => decklist)?.decklist,
      cards,
    },
    media: new Map(readings.flatMap(({ media }) => [...media])),
    skipped: readings.flatMap(({ skipped }) => skipped),
    choices: {},
  };
}
