import type { Result } from '../../rules/homework.js';

/** So many of the most missed pairs count as hard, and any other that this share has missed. */
const [HARDEST, HARD_SHARE] = [5, 1 / 3];

/** The words of pairs, by their names. A result has only those of the pairs that it missed. */
export type Glossary = ReadonlyMap<string, readonly string[]>;

export interface Pupil {
  readonly name: string;
  /** The oldest first. */
  readonly attempts: readonly Result[];
  readonly first: Result;
  readonly best: number;
  /** Whether each pair that the first attempt asked was known. */
  readonly knew: ReadonlyMap<string, boolean>;
}

export interface Word {
  readonly pair: string;
  readonly words: readonly string[];
  /** Of how many pupils. */
  readonly asked: number;
  readonly missed: number;
}

/** It goes by first attempts, since a later one has seen the answers. */
export interface Summary {
  /** In the order of their names. */
  readonly pupils: readonly Pupil[];
  /** The hardest first. */
  readonly words: readonly Word[];
  readonly hard: readonly Word[];
  readonly average: number;
}

const tidy = (name: string) => name.normalize().trim().replace(/\s+/g, ' ');

/** “ada” and “Ada ” are one pupil. */
export const pupilKey = (name: string): string => tidy(name).toLowerCase();

export const shareOf = ({ asked, missed }: Word): number => missed / asked;

export const averageOf = (results: readonly Result[]): number =>
  Math.round(results.reduce((sum, { grade }) => sum + grade, 0) / (results.length || 1));

function pupilsOf(results: readonly Result[]) {
  const byName = new Map<string, [Result, ...Result[]]>();
  for (const result of results.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at))) {
    const attempts = byName.get(pupilKey(result.name));
    if (attempts) attempts.push(result);
    else byName.set(pupilKey(result.name), [result]);
  }
  return Array.from(byName.values(), (attempts): Pupil => {
    const [first] = attempts;
    const knew = new Map<string, boolean>();
    for (const pair of first.pairs) knew.set(pair, true);
    for (const { pair } of first.missed) knew.set(pair, false);
    const best = Math.max(...attempts.map(({ grade }) => grade));
    return { name: tidy(first.name), attempts, first, best, knew };
  });
}

function wordsOf(pupils: readonly Pupil[], glossary: Glossary) {
  const tallies = new Map<string, { -readonly [Key in keyof Word]: Word[Key] }>();
  for (const { knew, first } of pupils) {
    knew.forEach((isKnown, pair) => {
      let tally = tallies.get(pair);
      if (!tally)
        tallies.set(pair, (tally = { pair, words: glossary.get(pair) ?? [], asked: 0, missed: 0 }));
      tally.asked++;
      if (!isKnown) tally.missed++;
    });
    for (const { pair, words } of first.missed) {
      const tally = tallies.get(pair);
      if (tally && !tally.words.length) tally.words = words;
    }
  }
  // A pair that has no words and gave no trouble would tell nothing.
  return [...tallies.values()]
    .filter(({ words, missed }) => words.length || missed)
    .sort((a, b) => shareOf(b) - shareOf(a) || b.missed - a.missed);
}

export function summarise(results: readonly Result[], glossary: Glossary = new Map()): Summary {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const pupils = pupilsOf(results).sort((a, b) => compare(a.name, b.name));
  const words = wordsOf(pupils, glossary);
  return {
    pupils,
    words,
    hard: words.filter(
      (word, rank) => word.missed && (rank < HARDEST || shareOf(word) >= HARD_SHARE),
    ),
    average: averageOf(pupils.map(({ first }) => first)),
  };
}
