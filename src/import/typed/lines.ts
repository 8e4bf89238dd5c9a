import { MAX_CARDS } from '../../deck/deck.js';
import { Problem } from '../../deck/problem.js';
import {
  DELIMITERS,
  isDelimited,
  isFilled,
  MAX_LINE_LENGTH,
  MAX_LINE_NUMBER,
} from '../csv/split.js';
import { countUp, looksLikeHeading, shareOf } from '../table/evidence.js';
import { namesColumns } from '../table/names.js';
import { withSingleSpaces, type Row } from '../table/table.js';
import { hasMark, symbolsIn } from './marks.js';

export interface Line {
  /** From 1, as an editor shows it. */
  readonly number: number;
  readonly raw: string;
  /** Without the blanks around it. */
  readonly text: string;
  /** The number or bullet that it begins with, if the whole list has them. */
  readonly label?: string;
  readonly isHeading?: boolean;
  /** Whether an empty line is above it. */
  readonly isApart: boolean;
}

/** A card may take many lines. */
const MAX_LINES = 20 * MAX_CARDS;
const LINE = /([^\r\n]*)(?:\r\n?|\n|$)/g;

/** Terminal colours, control characters and invisible breaks. Joiners stay: emoji and Persian need them. */
const INVISIBLE = /[^\P{Cc}\s](?:\[[\d;]{1,20}m)?|[\u00AD\u200B\u2060\uFEFF]/gu;
const BOLD = /(?<![\w*])\*\*(\S[^*]*)\*\*(?![\w*])/g;

/** Word processors put spaces that do not break around marks. */
export const withPlainSpaces = (text: string): string => text.replaceAll('\u00A0', ' ');

/** Typed text as it looks, so that two texts which look the same are the same. */
export const tidy = (text: string): string =>
  withSingleSpaces(text.replace(INVISIBLE, '').replace(BOLD, '$1')).normalize();

export const rowOf = ({ number, isHeading }: Line, ...cells: string[]): Row => ({
  number,
  cells: cells.map(tidy),
  isHeading,
});

/** The lines as one text, each in its place. */
export const joined = (lines: readonly Line[]): string =>
  lines
    .map(({ number, raw }, at) => '\n'.repeat(number - (lines[at - 1]?.number ?? 1)) + raw)
    .join('');

/** A dash before a letter may be a bullet too. Word's own are an “o”, or of the private use area. */
const BULLET =
  /^(?:[-*–](?:\s+(?:\[[ x]\] )?(?=[^\s=:–-])|(?=\p{L}|$))|o\t(?!.*\t)|[•◦▪‣·●○■□◆◇❖►▶➢➤☐☑✓✔\uF000-\uF0FF]\s*)/u;
const SUFFIX = /^-\p{L}{1,4}(?!\p{L})/u;
/** `1.`, `(2)`, `3-`, `4、` or `a)`, unless a separator follows. */
const NUMBERING =
  /^[(（]?(\d{1,5}|[a-z](?=.\s))(?:\.?[)）-]|[.．、])(?:\s+|(?=\p{L}))(?=[^\s=:,;|–—→-])/iu;
/** “2 cats - 2 Katzen” is about its number, and so is “2 - two”. */
const BARE_NUMBER = /^(\p{N}{1,5}) +(?:[-–] (?=.*\s[-–=]\s))?(?=\p{L})(?!.*\b\1\b)/u;

/** What half the lines or more begin with: one or two bullets, or numbers that count up. */
function labelForm(texts: readonly string[]) {
  const bullets = texts.flatMap((text) => BULLET.exec(text)?.[0].trim() ?? []);
  const areSuffixes = shareOf(texts, (text) => SUFFIX.test(text)) >= 0.5;
  const areAlike = new Set(bullets).size <= Math.max(2, bullets.length / 2);
  if (2 * bullets.length >= texts.length && areAlike && !areSuffixes) return BULLET;
  return [NUMBERING, BARE_NUMBER].find((form) => {
    const signs = texts.flatMap((text) => form.exec(text)?.[1] ?? []);
    const numbers = signs.map((sign) => Number(sign.normalize('NFKC')) || parseInt(sign, 36) - 9);
    return 2 * (numbers.length + 1) > texts.length && countUp(numbers);
  });
}

/** “Lesson 2 - Lektion 2” is a pair, and “Lesson 2 - Animals” is not. */
const SAME_NUMBER_TWICE = /(?<!\d)(\d+)\D+\1$/;

/** Marks the lines that are about the list: headings, and what stands above its first bullet. */
function withHeadings(lines: readonly Line[]): Line[] {
  const areFew = shareOf(lines, ({ text }) => looksLikeHeading(text)) <= 0.5;
  const start = lines.findIndex(({ label }) => label);
  const isPair = (text: string) => hasMark(text) || DELIMITERS.some((one) => text.includes(one));
  return lines.map((line, at) => {
    const { text, label } = line;
    const isPreamble = at < start && (lines[start]?.isApart === true || !isPair(text));
    const isSection = areFew && !label && looksLikeHeading(text) && !SAME_NUMBER_TWICE.test(text);
    return { ...line, isHeading: isPreamble || isSection };
  });
}

const ROW_ENDS = [';', '；', '|', ',', '，', '、'];

/** The ways to cut a line into two entries or more. */
const cutsOf = (text: string) =>
  [...symbolsIn(text), ...ROW_ENDS]
    .map((end) => text.split(end).filter((piece) => piece.trim()))
    .filter((pieces) => pieces.length > 1);

/** As in `dog - Hund, cat - Katze`. */
const pairsOn = (text: string) =>
  cutsOf(text).find((pieces) => !text.includes('\t') && pieces.every(hasMark));

/** A line of nothing but emoji, with or without spaces. */
function emojiOn(text: string) {
  if (!/^[\p{ExtPict}\p{RI}][^\p{L}\d]*$/u.test(text)) return undefined;
  const signs = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  const shown = signs.filter((sign) => sign.trim());
  return shown.every((sign) => /^[\p{ExtPict}\p{RI}]/u.test(sign)) ? shown : undefined;
}

/** A whole list on one line: Quizlet's rows, which all have some separator, or three words or more. */
function entriesOn(text: string) {
  const cuts = cutsOf(text);
  const signs = [...symbolsIn(text), ...ROW_ENDS, '\t'];
  const areRows = (pieces: string[]) =>
    signs.some((sign) => pieces.every((one) => one.includes(sign)));
  // In `bay,a wide, calm inlet` the first comma is unlike the others.
  const isPair =
    hasMark(text) || text.includes('\t') || (isDelimited(text, ',') && text.includes(', '));
  const areWords = (pieces: string[]) =>
    pieces.length > 2 && !isPair && !text.includes('"') && !namesColumns(pieces.map(tidy));
  return pairsOn(text) ?? cuts.find(areRows) ?? cuts.find(areWords) ?? emojiOn(text);
}

/** Gives each entry a line of its own, if the list has several on one. */
function unfolded(texts: readonly string[]) {
  if (texts.length === 1) return entriesOn(texts[0] ?? '');
  // Here and there, it is a meaning that holds a mark.
  if (shareOf(texts.slice(0, 100), pairsOn) < 0.3) return undefined;
  return texts.flatMap((text) => pairsOn(text) ?? text);
}

/** The lines that hold more than blanks and separators. Gives up early on an endless list. */
function filledLines(list: string, name: string) {
  const lines: Line[] = [];
  let number = 0;
  for (const [, raw = ''] of list.matchAll(LINE)) {
    number++;
    if (raw.length > MAX_LINE_LENGTH) throw new Problem('lineTooLong', name, number);
    if (lines.length > MAX_LINES || number > MAX_LINE_NUMBER)
      throw new Problem('listTooLong', name);
    const isApart = lines.at(-1)?.number !== number - 1;
    if (isFilled(raw)) lines.push({ number, raw, text: withPlainSpaces(raw.trim()), isApart });
  }
  return lines;
}

export function linesOf(list: string, name: string): Line[] {
  const written = filledLines(list, name);
  const entries = unfolded(written.map(({ text }) => text));
  const lines = entries ? filledLines(entries.join('\n'), name) : written;
  const form = labelForm(lines.map(({ text }) => text).filter((text) => !looksLikeHeading(text)));
  return withHeadings(lines.map((line) => ({ ...line, label: form?.exec(line.text)?.[0] })));
}

export function withoutLabel(line: Line): Line {
  const { raw, text, label = '' } = line;
  const start = label && raw.slice(0, raw.length - raw.trimStart().length + label.length);
  return { ...line, text: text.slice(label.length), raw: raw.slice(start.length) };
}
