import { escaped } from '../csv/split.js';

/** Something that people put between a word and its meaning. */
export interface Mark {
  /** How much it says for a reading that a line has it. */
  readonly weight: number;
  /** Where it can hardly be anything else, the plainest form first. By default, anywhere. */
  readonly sure?: readonly RegExp[];
  /** Where it may also be a minus, a ratio or a slip of the space bar. */
  readonly doubtful?: RegExp;
}

const pattern = (source: string) => new RegExp(source, 'u');

const DASHES = '[-‐‑–—―−－]{1,2}';
/** A letter of a script other than Latin. */
export const OTHER_SCRIPT = String.raw`[^\P{L}\p{sc=Latin}]`;
const betweenScripts = (gap: string) =>
  pattern(
    `(?<=[a-z.)/\\]])${gap}(?=${OTHER_SCRIPT})|(?<=${OTHER_SCRIPT}\\p{M}*)${gap}(?=[A-Za-z])`,
  );

/** The weight of what prose has too, such as a slash, or a comma with its space. */
export const PROSE = 0.75;

export const MARKS: Readonly<Record<string, Mark>> = {
  '\t': { weight: 1 },
  '->': { weight: 0.98, sure: [/<?[-=]{1,2}>|[→⇒↔⟶➔➜]/] },
  '=': { weight: 0.98, sure: [/\s[=＝]\s/, /(?<![<>=!])[=＝](?![=>])/] },
  ' - ': {
    weight: 0.98,
    sure: [
      // Between numbers or variables it is a minus.
      pattern(String.raw`(?<!\d|(?:^|\s)[a-z])\s${DASHES}\s|\s${DASHES}\s(?!\d|[a-z](?:\s|$))`),
      /(?<=[^\d\s])[–—－]{1,2}(?=\S)/,
      betweenScripts('-'),
    ],
    doubtful: pattern(String.raw`\s${DASHES}(?!\d)|(?<=\S)${DASHES}\s`),
  },
  ':': {
    weight: 0.96,
    // Not in a time, a division, an address or one of Anki's tags.
    sure: [/(?<!\d ?|\[sound|\bemoji|:)[:：](?!\/\/|:)|(?<=\d ?)[:：](?! ?\d|:)/],
    doubtful: /:\s|：/,
  },
  ';': { weight: 0.97, sure: [/(?<!;);(?!;\S)/] },
  '|': { weight: 0.97, sure: [/(?<!\|)\|(?!\|)/] },
  ',': { weight: 0.97 },
  '-': { weight: 0.76, sure: [/(?<=^[^-,;]*[^-,;\s])-(?=[^-\s])/] },
  ...Object.fromEntries(
    ['；', '，', '｜', ' / ', ' ~ ', ' > ', ' \\ ', ' • ', ' · '].map((sign) => [
      sign,
      { weight: PROSE },
    ]),
  ),
  ' ': {
    weight: 0.7,
    sure: [/(?<=\S)(?:\s?[.…]{4,}\s?|\s\s|\u3000)(?=\s*[^\s.])/, betweenScripts(String.raw`\s`)],
  },
  '(': { weight: 0.5, sure: [/(?<=\S) ?[(（](?=[^()（）]+[)）]$)/] },
};

/** These may be mixed in one list. */
export const MIXABLE = ['->', '=', ' - ', ':'];

/** Any other string that Quizlet lets people choose, such as ` --- ` or `::`. */
const SYMBOLS =
  /\s[-=~#*/\\|:<>@;]{2,9}\s|(?<=[\p{L}\p{N}.?!)])(?<!\{\{c\d+)[-=~#/\\|:<>@;]{2,9}(?=[\p{L}\p{N}(])/gu;

export const symbolsIn = (text: string): string[] =>
  text
    .slice(0, 500)
    .match(SYMBOLS)
    ?.map((symbols) => symbols.replace(/\s/g, ' ')) ?? [];

export const findSign = (text: string, sign: string): RegExpExecArray | undefined =>
  new RegExp(escaped(sign).replaceAll(' ', '\\s')).exec(text) ?? undefined;

export function findMark(text: string, separator: string): RegExpExecArray | undefined {
  const forms = MARKS[separator]?.sure;
  return forms
    ? (forms.find((form) => form.test(text))?.exec(text) ?? undefined)
    : findSign(text, separator);
}

export const hasMark = (text: string): boolean => MIXABLE.some((mark) => findMark(text, mark));
