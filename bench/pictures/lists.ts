import { readFileSync } from 'node:fs';

export interface LabelledWord {
  readonly text: string;
  readonly lang: string;
  /** It has two everyday meanings, so that no picture may be sure without a second side. */
  readonly isAmbiguous: boolean;
}

/** One meaning, in several languages. */
export interface Row {
  readonly fits: (emoji: string) => boolean;
  readonly fitting: readonly string[];
  readonly words: readonly LabelledWord[];
}

const bare = (emoji: string) => emoji.replaceAll('\ufe0f', '');

/**
 * Reads a list of model-labelled words. A line has the pictures that fit, or `-`, and then a word for
 * each language of the first line. A `?` marks a word with two everyday meanings.
 */
export function readList(name: string): Row[] {
  const [head = [], ...lines] = readFileSync(new URL(`${name}.txt`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('|'));
  return lines.map(([pictures = '', ...words]) => {
    const fitting = Array.from(new Intl.Segmenter().segment(pictures.replace('-', '')), (one) =>
      bare(one.segment),
    );
    return {
      fits: (emoji) => fitting.includes(bare(emoji)),
      fitting,
      words: words.map((word, column) => ({
        text: word.replace(/^\?/, ''),
        lang: head[column + 1] ?? '',
        isAmbiguous: word.startsWith('?'),
      })),
    };
  });
}
