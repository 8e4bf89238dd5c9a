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

/** Whether each pair that an attempt asked was known. */
export function knownIn({ pairs, missed }: Result): ReadonlyMap<string, boolean> {
  const known = new Map<string, boolean>();
  for (const pair of pairs) known.set(pair, true);
  for (const { pair } of missed) known.set(pair, false);
  return known;
}

function pupilsOf(results: readonly Result[]) {
  const byName = new Map<string, [Result, ...Result[]]>();
  for (const result of results.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at))) {
    const attempts = byName.get(pupilKey(result.name));
    if (attempts) attempts.push(result);
    else byName.set(pupilKey(result.name), [result]);
  }
  return Array.from(byName.values(), (attempts): Pupil => {
    const [first] = attempts;
    const best = Math.max(...attempts.map(({ grade }) => grade));
    return { name: tidy(first.name), attempts, first, best };
  });
}

type Tally = { -readonly [Key in keyof Word]: Word[Key] } & { missedLastBy?: Result };

/** A server's results share their lists of asked pairs, so each list is gone through once. */
function byList(results: readonly Result[]) {
  const groups = new Map<Result['pairs'], Result[]>();
  for (const result of results) {
    const group = groups.get(result.pairs) ?? [];
    group.push(result);
    groups.set(result.pairs, group);
  }
  return groups;
}

function wordsOf(firsts: readonly Result[], glossary: Glossary) {
  const tallies = new Map<string, Tally>();
  for (const [pairs, results] of byList(firsts)) {
    const asked = new Map<string, Tally>();
    for (const pair of new Set(pairs)) {
      const words = glossary.get(pair) ?? [];
      const tally = tallies.get(pair) ?? { pair, words, asked: 0, missed: 0 };
      tally.asked += results.length;
      tallies.set(pair, tally);
      asked.set(pair, tally);
    }
    for (const result of results) {
      for (const { pair, words } of result.missed) {
        const tally = asked.get(pair);
        // A deck can have a pair twice.
        if (!tally || tally.missedLastBy === result) continue;
        tally.missedLastBy = result;
        tally.missed++;
        if (!tally.words.length) tally.words = words;
      }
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
  const firsts = pupils.map(({ first }) => first);
  const words = wordsOf(firsts, glossary);
  return {
    pupils,
    words,
    hard: words.filter(
      (word, rank) => word.missed && (rank < HARDEST || shareOf(word) >= HARD_SHARE),
    ),
    average: averageOf(firsts),
  };
}
