import { MAX_CARDS, MAX_CHARACTERS, type Card, type Deck, type Face } from '../../deck/deck.js';
import { Problem } from '../../deck/problem.js';
import type { Pace } from '../files/pace.js';
import type { Skipped } from '../source.js';
import type { Activity, Entry, Side } from './activities.js';
import { creditOf, fieldsOf, linesOf, listOf, pathOf, plainText, type Fields } from './fields.js';

/** An activity with its parameters. */
export interface Game {
  readonly activity: Activity;
  readonly params: Fields;
}

export interface MergedGames {
  /** Its addresses are paths in the package, and its faces may be blank. */
  readonly deck: Deck;
  /** For the first path of a sound, the same sound in each of its formats. */
  readonly alternatives: ReadonlyMap<string, readonly string[]>;
  readonly shortened: readonly Skipped[];
}

/** Merges the cards of several activities into one deck. */
export async function mergeGames(
  games: readonly Game[],
  title: unknown,
  pace: Pace,
): Promise<MergedGames> {
  const entries = games.flatMap(({ activity, params }) => {
    const list = params[activity.list];
    return Array.isArray(list) ? list.map((entry) => activity.entryOf(fieldsOf(entry))) : [];
  });
  if (entries.length === 0) throw new Problem('empty');
  if (entries.length > MAX_CARDS) throw new Problem('tooManyCards', entries.length);
  const alternatives = new Map<string, string[]>();
  const shortened: Skipped[] = [];

  function fit(text: string | undefined, place: Skipped['place']): string | undefined {
    if (!text || text.length <= MAX_CHARACTERS) return text;
    const kept = Array.from(text.slice(0, 2 * MAX_CHARACTERS))
      .slice(0, MAX_CHARACTERS)
      .join('');
    if (kept !== text) shortened.push({ place, cause: ['shortenedText'] });
    return kept;
  }

  function faceOf({ text, image: picture, alt, audio: sound }: Side, place: number): Face {
    const paths = listOf(sound).flatMap((file) => pathOf(file) ?? []);
    const [audio] = paths;
    if (audio) alternatives.set(audio, paths);
    const credits = new Set([picture, ...listOf(sound)].filter(pathOf).map(creditOf));
    const credit = [...credits].filter(Boolean).join('; ');
    return {
      text: fit(linesOf(text), place),
      image: pathOf(picture),
      alt: fit(plainText(alt), place),
      audio,
      credit: fit(credit, place),
    };
  }

  function cardOf(entry: Entry, place: number): Card {
    const match = faceOf(entry.match, place);
    return {
      face: faceOf(entry.face, place),
      match: entry.mayBeTwins && !match.image && !match.audio ? undefined : match,
      note: fit(entry.notes.map(plainText).filter(Boolean).join('\n'), place),
    };
  }

  const cards: Card[] = [];
  for (const entry of entries) {
    cards.push(cardOf(entry, cards.length + 1));
    await pace();
  }
  const deck: Deck = {
    version: 1,
    title: fit(plainText(title), 'h5p.json'),
    back: games.map(({ params }) => pathOf(fieldsOf(params.lookNFeel).cardBack)).find(Boolean),
    cards,
  };
  return { deck, alternatives, shortened };
}
