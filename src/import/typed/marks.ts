import { escaped } from '../csv/split.js';

/** Something that people put between a word and its meaning. */
interface Mark {
  /** How much it says for a reading that a line has it. */
  readonly weight: number;
  /** How it is written, the plainest form first. By default, just as its key. */
  readonly forms?: readonly RegExp[];
}

const ARROW = /<?[-=]{1,2}>|[→⇒↔⟶➔➜]/;
const EQUALS = /(?<![<>=!])[=＝](?![=>])/;
const DASH = /\s[-‐‑–—―−－]{1,2}\s|(?<=\S)[–—－]{1,2}(?=\S)/;
/** A slip of the space bar, or else an ending, as in `Hund, -e`. */
const LOPSIDED_DASH = /\s[-–—](?!\d)|(?<=\S)[-–—]\s/;
const HYPHEN = /(?<=^[^-,;]+)-(?!-)/;
const COLON = /[:：]/;
const GAP = /(?<=[^\s,;])(?:\s\s|\u3000|\s?\.{4,})/;
const BRACKETS = /(?<=\S) ?[(（](?=[^()（）]+[)）]$)/;

/** A letter of a script other than Latin. */
export const OTHER_SCRIPT = /[^\P{L}\p{sc=Latin}]\p{M}*/u;
const SCRIPT_CHANGE = new RegExp(
  `(?<=[a-z.)/\\]]) (?=${OTHER_SCRIPT.source})|(?<=${OTHER_SCRIPT.source}) (?=[A-Za-z])`,
  'u',
);

/** The weight of what prose has too, such as a comma with its space. */
export const PROSE = 0.75;

export const MARKS: Readonly<Record<string, Mark>> = {
  '\t': { weight: 1 },
  '->': { weight: 0.98, forms: [ARROW] },
  '=': { weight: 0.98, forms: [EQUALS] },
  ' - ': { weight: 0.98, forms: [DASH] },
  ';': { weight: 0.97 },
  '|': { weight: 0.97 },
  ',': { weight: 0.97 },
  ':': { weight: 0.96, forms: [COLON] },
  ' / ': { weight: 0.82 },
  ' ': { weight: 0.8, forms: [GAP, SCRIPT_CHANGE] },
  '-': { weight: 0.76, forms: [DASH, LOPSIDED_DASH, HYPHEN] },
  ' > ': { weight: PROSE },
  ' ~ ': { weight: PROSE },
  '｜': { weight: PROSE },
  '；': { weight: PROSE },
  '，': { weight: PROSE },
  '(': { weight: 0.5, forms: [BRACKETS] },
};

/** As in `Hund dog` and `Hund/dog`. They are also as in `guinea pig` and `and/or`, so they are only offered. */
export const LONE_SIGNS: Readonly<Record<string, RegExp>> = {
  // The sign comes first, since looking behind from every letter would take quadratic time.
  ' ': / (?<=^\S+ )(?=\S+$)/,
  '/': /\/(?<=^[^/]+\/)(?=[^/]+$)/,
};

/** These may be mixed in one list. */
export const MIXABLE = ['->', '=', ' - ', ':'];

/** A time, a range, a smiley, an address or a medium's name: the sign in it is never a separator. */
const WHOLE = /(?<![\d+*×])\d\d?:\d\d\b|\d–\d|(?<=\s):-?[()](?!\S)|:\/\/|\[sound:|\bemoji:/g;
/** Between digits a sign may be a minus or a ratio, so it is the separator only for want of another. */
const SUM = /(?<=\d)(?:[-:]| [-–−:] )(?=\d)/g;

const hiding = (form: RegExp, text: string) =>
  text.replace(form, (part) => '0'.repeat(part.length));

/** Any other string that Quizlet lets people choose, such as ` --- ` or `::`. */
const SYMBOLS =
  / [-=~#*/\\|:<>@;]{2,9} |(?<=[\p{L}\p{N}.?!)])(?<!\{\{c\d+)[-=~#/\\|:<>@;]{2,9}(?=[\p{L}\p{N}(])/gu;

export const symbolsIn = (text: string): string[] =>
  hiding(WHOLE, text.slice(0, 500)).match(SYMBOLS) ?? [];

/** Where a text may have the separator. */
export function findSign(text: string, separator: string): RegExpExecArray | undefined {
  const { forms = [new RegExp(escaped(separator))] } = MARKS[separator] ?? {};
  const open = hiding(WHOLE, text);
  return forms.map((form) => form.exec(open)).find(Boolean) ?? undefined;
}

/** Where a text has the separator, and it can hardly be anything else. */
export const findMark = (text: string, separator: string): RegExpExecArray | undefined =>
  findSign(hiding(SUM, text), separator);

/** Where a text has one of the marks that may be mixed. */
const findAnyMark = (text: string): RegExpExecArray | undefined =>
  MIXABLE.map((mark) => findMark(text, mark)).find(Boolean);

export const hasMark = (text: string): boolean => findAnyMark(text) !== undefined;

/** What splits a line that lacks the list's own mark. */
export const findStandIn = (text: string): RegExpExecArray | undefined =>
  findAnyMark(text) ?? LOPSIDED_DASH.exec(text) ?? undefined;
