import { seeded } from '../src/deck/random.js';

const SYLLABLES = 'ba de fi go hu ka le mi no pu ran sel tin vor wus zem'.split(' ');

export interface WordDeck {
  readonly cards: readonly { readonly face: string; readonly match: string }[];
}

/** Pairs of made-up words, no two alike, and the same on every call. */
export function wordDeck(cards: number): WordDeck {
  const random = seeded('words');
  const below = (limit: number) => Math.floor(random() * limit);
  const used = new Set<string>();

  function word(): string {
    const text = Array.from(
      { length: 2 + below(3) },
      () => SYLLABLES[below(SYLLABLES.length)],
    ).join('');
    if (used.has(text)) return word();
    used.add(text);
    return text;
  }

  return { cards: Array.from({ length: cards }, () => ({ face: word(), match: word() })) };
}

/** The same pairs, one a line. */
export const wordList = (cards: number, separator: string): string =>
  wordDeck(cards)
    .cards.map(({ face, match }) => face + separator + match)
    .join('\n');
