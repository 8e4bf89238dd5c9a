import { suggest } from '../../src/pictures/index.js';
import { loadIndex } from '../../src/pictures/words/load.js';
import { lookUp } from '../../src/pictures/words/lookup.js';
import { rank } from '../../src/pictures/words/rank.js';
import type { WordIndex } from '../../src/pictures/words/word-index.js';
import { readList, type LabelledWord, type Row } from './lists.js';

/** What was suggested for one word, or for one word with its translation. */
export interface Outcome {
  readonly text: string;
  readonly lang: string;
  readonly fitting: readonly string[];
  /** Whether a picture should be sure: one fits, and the meaning is clear. */
  readonly isWanted: boolean;
  readonly sure?: string;
  readonly isRight: boolean;
  /** Whether one of the first three pictures fits. */
  readonly isOffered: boolean;
}

function outcomeOf(
  row: Row,
  words: readonly LabelledWord[],
  pictures: readonly { emoji: string; sure: boolean }[],
): Outcome {
  const isWanted = row.fitting.length > 0 && words.some(({ isAmbiguous }) => !isAmbiguous);
  const sure = pictures.find((picture) => picture.sure)?.emoji;
  return {
    text: words.map(({ text }) => text).join(' = '),
    lang: words[0]?.lang ?? '',
    fitting: row.fitting,
    isWanted,
    sure,
    isRight: isWanted && !!sure && row.fits(sure),
    isOffered: pictures.slice(0, 3).some(({ emoji }) => row.fits(emoji)),
  };
}

/** Each word of a list alone, and each with its translation into the list's first language. */
export async function outcomesOf(list: string): Promise<Record<'alone' | 'paired', Outcome[]>> {
  const lookUpWord = async ({ text, lang }: LabelledWord) =>
    lookUp(text, (await loadIndex(lang)) as WordIndex);
  const alone: Outcome[] = [];
  const paired: Outcome[] = [];
  for (const row of readList(list)) {
    const [first] = row.words;
    for (const word of row.words) {
      alone.push(outcomeOf(row, [word], await suggest(word.text, word.lang)));
      if (!first || word === first) continue;
      const pair = [word, first];
      paired.push(outcomeOf(row, pair, rank(await Promise.all(pair.map(lookUpWord)))));
    }
  }
  return { alone, paired };
}

/** Percentages: of the words with a picture, those that got it or were offered it; of the sure ones, the right ones. */
export function scoreOf(
  outcomes: readonly Outcome[],
): Record<'found' | 'offered' | 'right', number> {
  const wanted = outcomes.filter(({ isWanted }) => isWanted);
  const right = outcomes.filter(({ isRight }) => isRight).length;
  return {
    found: (100 * right) / wanted.length,
    offered: (100 * wanted.filter(({ isOffered }) => isOffered).length) / wanted.length,
    right: (100 * right) / outcomes.filter(({ sure }) => sure).length,
  };
}
