import { escaped } from '../csv/split.js';

/** Something that people type between a word and its meaning. */
export interface Mark {
  readonly separator: string;
  /** Where it can hardly be anything else, the plainest form first. */
  readonly sure: readonly RegExp[];
  /** Where it may also be a minus, a ratio or a slip of the space bar. */
  readonly doubtful?: RegExp;
}

const pattern = (source: string) => new RegExp(source, 'u');

const DASHES = '[-‐‑–—―−－]{1,2}';
const HAN = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]`;
const betweenScripts = (gap: string) =>
  pattern(`(?<=[a-z.)/\\]])${gap}(?=${HAN})|(?<=${HAN})${gap}(?=[A-Za-z])`);

const ARROW: Mark = { separator: '->', sure: [/<?[-=]{1,2}>|[→⇒↔⟶➔➜]/] };

const EQUALS: Mark = { separator: '=', sure: [/\s[=＝]\s/, /(?<![<>=!])[=＝](?![=>])/] };

const DASH: Mark = {
  separator: ' - ',
  sure: [
    // Between numbers or variables it is a minus.
    pattern(String.raw`(?<!\d|(?:^|\s)[a-z])\s${DASHES}\s|\s${DASHES}\s(?!\d|[a-z](?:\s|$))`),
    /(?<=[^\d\s])[–—－]{1,2}(?=\S)/,
    betweenScripts('-'),
  ],
  doubtful: pattern(String.raw`\s${DASHES}(?!\d)|(?<=\S)${DASHES}\s`),
};

export const COLON: Mark = {
  separator: ':',
  // Not in a time, a division, an address or Anki's tags.
  sure: [/(?<!\d ?|\[sound|\bemoji)[:：](?!\/\/)|(?<=\d ?)[:：](?! ?\d)/],
  doubtful: /:\s|：/,
};

export const GAP: Mark = {
  separator: ' ',
  sure: [
    /(?<=\S)\s?[.…]{4,}\s?(?=[^\s.])/,
    /(?<=\S)(?:\s\s|\u3000)(?=\s*\S)/,
    betweenScripts(String.raw`\s`),
  ],
  doubtful: /(?<=\S)\s/,
};

/** As in `elma (apple)`. */
export const BRACKETS: Mark = { separator: '(', sure: [/(?<=\S) ?[(（](?=[^()（）]+[)）]$)/] };

/** Such as ` --- ` or `::`, with a space on both sides or on neither. */
export const SYMBOLS =
  /\s[-=~#*/\\|:<>@;]{2,9}\s|(?<=[\p{L}\p{N}.?!)])[-=~#/\\|:<>@;]{2,9}(?=[\p{L}\p{N}(])/gu;

/** These may be mixed in one list. */
export const MARKS = [ARROW, EQUALS, DASH, COLON];

export function findMark(text: string, { sure }: Mark): RegExpExecArray | undefined {
  for (const form of sure) {
    const found = form.exec(text);
    if (found) return found;
  }
  return undefined;
}

export const hasMark = (text: string): boolean => MARKS.some((mark) => findMark(text, mark));

export const literal = (text: string): RegExp => new RegExp(escaped(text).replaceAll(' ', '\\s'));

/** The mark that a separator stands for. One of the user's own is taken as it is. */
export function markOf(separator: string): Mark {
  const sign = separator.replaceAll(' ', '');
  const known = [...MARKS, GAP, BRACKETS].find((mark) => mark.separator.trim() === sign);
  return known ?? { separator, sure: [literal(separator)] };
}
