import { sidesOf, type Card, type Deck } from '../../deck/deck.js';
import { lookOf } from '../../deck/face-look.js';
import { lasting, readdressFace } from '../../deck/media.js';
import { shuffle } from '../../deck/pile.js';
import { hash, type Random } from '../../deck/random.js';

/** What practice has shown of one pair. */
export interface Mark {
  readonly id?: string;
  /** Hashes of the pair's two faces. */
  readonly faces: readonly number[];
  /** The rounds in a row in which it was not missed. */
  readonly streak: number;
  /** The round in which it should come back. */
  readonly due: number;
}

export interface Practice {
  readonly rounds: number;
  readonly marks: readonly Mark[];
}

export const NO_PRACTICE: Practice = { rounds: 0, marks: [] };

/** The rounds until a pair comes back triple with each success. */
const waitAfter = (streak: number) => 3 ** streak;

const facesOf = (card: Card) =>
  sidesOf(card).map((face) => hash(lookOf(readdressFace(face, lasting))));

const wholeKey = (faces: readonly number[]) => faces.toSorted((a, b) => a - b).join();

/**
 * Each card's mark. A card is known by its id, or else by both its faces, or else by either, so that
 * it keeps its mark when it is moved, swapped or corrected.
 */
function marksFor({ cards }: Deck, { marks }: Practice): (Mark | undefined)[] {
  const found: (Mark | undefined)[] = cards.map(() => undefined);
  const free = new Set(marks);
  const subjects = cards.map((card) => ({ id: card.id, faces: facesOf(card) }));
  const ways: ((one: Pick<Mark, 'id' | 'faces'>) => readonly unknown[])[] = [
    ({ id }) => (id ? [id] : []),
    ({ faces }) => [wholeKey(faces)],
    ({ faces }) => faces,
  ];
  for (const keysOf of ways) {
    const byKey = new Map(
      [...free].flatMap((mark) => keysOf(mark).map((key) => [key, mark] as const)),
    );
    subjects.forEach((subject, place) => {
      const mark =
        found[place] ??
        keysOf(subject)
          .map((key) => byKey.get(key))
          .find((one) => one && free.has(one));
      if (mark) free.delete((found[place] = mark));
    });
  }
  return found;
}

/** How many of the deck's pairs were not missed when they last came up. */
export const knownCount = (deck: Deck, practice: Practice): number =>
  marksFor(deck, practice).filter((mark) => mark?.streak).length;

/** The practice after a round with these pairs, of which these were missed. */
export function afterRound(
  deck: Deck,
  practice: Practice,
  played: readonly Card[],
  missed: readonly Card[],
): Practice {
  const rounds = practice.rounds + 1;
  const [wasPlayed, wasMissed] = [played, missed].map(
    (cards) => new Set(cards.map(facesOf).map(wholeKey)),
  );
  const before = marksFor(deck, practice);
  const marks = deck.cards.flatMap((card, place) => {
    const [mark, faces] = [before[place], facesOf(card)];
    if (!wasPlayed?.has(wholeKey(faces))) return mark ? { ...mark, id: card.id, faces } : [];
    const streak = wasMissed?.has(wholeKey(faces)) ? 0 : (mark?.streak ?? 0) + 1;
    return { id: card.id, faces, streak, due: rounds + waitAfter(streak) };
  });
  return { rounds, marks };
}

/**
 * The deck's places in the order to deal them: pairs that are due, the missed ones first, and then new
 * ones. While there are new ones they get half the board, so that rounds work through the deck.
 */
export function practiceOrder(
  deck: Deck,
  practice: Practice,
  pairs: number,
  random: Random,
): number[] {
  const marks = marksFor(deck, practice);
  const places = shuffle([...marks.keys()], random);
  const streakOf = (place: number) => marks[place]?.streak ?? 0;
  const dueOf = (place: number) => marks[place]?.due ?? 0;
  const met = places.filter((place) => marks[place]).sort((a, b) => dueOf(a) - dueOf(b));
  const due = met
    .filter((place) => dueOf(place) <= practice.rounds + 1)
    .sort((a, b) => streakOf(a) - streakOf(b));
  const unmet = places.filter((place) => !marks[place]);
  return [...new Set([...due.slice(0, Math.ceil(pairs / 2)), ...unmet, ...due, ...met])];
}
