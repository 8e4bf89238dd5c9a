import { MAX_CARDS } from '../../deck/deck.js';
import { Problem } from '../../deck/problem.js';
import { MAX_LINE_LENGTH, MAX_LINE_NUMBER } from '../csv/split.js';
import { countUp, isLesson, looksLikeHeading, shareOf } from '../table/evidence.js';
import { namesColumns } from '../table/names.js';
import type { Row } from '../table/table.js';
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

/** Terminal colours, control characters and invisible breaks. Joiners stay: emoji and Persian need them. */
const INVISIBLE = /[^\P{Cc}\s](?:\[[\d;]{1,20}m)?|[\u00AD\u200B\u2060\uFEFF]/gu;

/** Typed text as it looks, so that two texts which look the same are the same. */
export const tidy = (text: string): string =>
  text
    .replace(INVISIBLE, '')
    .replace(/(?<![\w*])\*\*(\S[^*]*)\*\*(?![\w*])/g, '$1')
    .replace(/\s{2,}|[^\S ]/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .trim()
    .normalize();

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

/** Word's own bullets are an “o”, or come from the private use area. */
const BULLET =
  /^(?:[-*–](?:\s+(?:\[[ x]\] )?(?=[^\s=:–-])|(?=\p{L}))|o\t(?!.*\t)|[•◦▪‣·●○■□◆◇❖►▶➢➤☐☑✓✔\uF000-\uF0FF]\s*)/u;

const NUMBERINGS = [
  String.raw`[(（]?(\d{1,5})(?:\.?[)）-]|[.．、])(?:\s+|(?=\p{L}))`,
  String.raw`([①-⑳])\s*`,
  String.raw`\(?([a-zA-Z])[.)]\s+`,
  // “2 cats - 2 Katzen” is about its number, and so is “2 - two”.
  String.raw`(\d{1,5}) +(?:[-–] (?=.*\s[-–=]\s))?(?=\p{L})(?!.*\b\1\b)`,
].map((form) => new RegExp(String.raw`^${form}(?=[^\s=:,;|–—→-])`, 'u'));

/** What half the lines or more begin with: one or two bullets, or numbers that count up. */
function labelForm(texts: readonly string[]) {
  const bullets = texts.flatMap((text) => BULLET.exec(text)?.[0].trim() ?? []);
  const areSuffixes = shareOf(texts, (text) => /^-\p{L}{1,4}(?!\p{L})/u.test(text)) >= 0.5;
  const areAlike = new Set(bullets).size <= Math.max(2, bullets.length / 2);
  if (2 * bullets.length >= texts.length && areAlike && !areSuffixes) return BULLET;
  return NUMBERINGS.find((form) => {
    const signs = texts.flatMap((text) => form.exec(text)?.[1] ?? []);
    const numbers = signs.map((sign) => Number(sign.normalize('NFKC')) || parseInt(sign, 36) - 9);
    return 2 * (numbers.length + 1) > texts.length && countUp(numbers);
  });
}

/** Marks the lines that are about the list: headings, and what stands above its first bullet. */
function withHeadings(lines: readonly Line[]): Line[] {
  const areFew = shareOf(lines, ({ text }) => looksLikeHeading(text)) <= 0.5;
  const start = lines.findIndex(({ label }) => label);
  function isHeading({ text, label }: Line, at: number) {
    // “Lesson 2 - Lektion 2” is a pair, and “Lesson 2 - Animals” is not.
    if (label !== undefined || (isLesson(text) && /(\d+)\D+\1$/.test(text))) return false;
    if (looksLikeHeading(text)) return areFew;
    if (start >= 0 && /^(?:[-*•]|\d+[.)])$/.test(text)) return true;
    if (at >= start || namesColumns(text.split(/\s*[-–=:,;|\t]\s*/))) return false;
    return lines[start]?.isApart === true || !(hasMark(text) || /[\t,;]/.test(text));
  }
  return lines.map((line, at) => ({ ...line, isHeading: isHeading(line, at) }));
}

const ROW_ENDS = [';', '；', '|', ',', '，', '、'];

/** The pairs of a line that holds several. A list of only one line may have any separator in them. */
function pairsOn(text: string, isOnly: boolean) {
  if (!isOnly && text.includes('\t')) return undefined;
  const ends = [...symbolsIn(text), ...ROW_ENDS].filter((end) => text.includes(end));
  const signs = isOnly ? [...ends, '\t'] : [];
  const share = (pieces: string[]) =>
    signs.some((sign) => pieces.every((one) => one.includes(sign)));
  return ends
    .map((end) => text.split(end).filter((piece) => piece.trim()))
    .find((pieces) => pieces.length > 1 && (pieces.every(hasMark) || share(pieces)));
}

/** As in `apple, pear, lemon`. In `bay,a wide, calm inlet` the first comma is unlike the others. */
function wordsOn(text: string) {
  const words = text.split(ROW_ENDS.find((end) => text.includes(end)) ?? '\n');
  const isPair = hasMark(text) || /[\t"]|^[^,]*,\S.*, /.test(text);
  return words.length < 3 || isPair || namesColumns(words.map(tidy)) ? undefined : words;
}

/** Gives each entry a line of its own, if the list has several on one. */
function unfolded(texts: readonly string[]) {
  const [only, ...others] = texts;
  if (only && others.length === 0) return pairsOn(only, true) ?? wordsOn(only);
  // Here and there, it is a meaning that holds a mark.
  if (shareOf(texts.slice(0, 100), (text) => pairsOn(text, false)) < 0.3) return undefined;
  return texts.flatMap((text) => pairsOn(text, false) ?? text);
}

/** The lines that hold more than blanks and separators. Gives up early on an endless list. */
function filledLines(list: string, name: string) {
  const lines: Line[] = [];
  let number = 0;
  for (const [, raw = ''] of list.matchAll(/([^\n]*)(?:\n|$)/g)) {
    number++;
    if (raw.length > MAX_LINE_LENGTH) throw new Problem('lineTooLong', name, number);
    if (lines.length > MAX_LINES || number > MAX_LINE_NUMBER)
      throw new Problem('listTooLong', name);
    const isApart = lines.at(-1)?.number !== number - 1;
    if (/[^\s,;]/.test(raw)) lines.push({ number, raw, text: raw.trim(), isApart });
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

export const withoutLabel = (line: Line): Line =>
  line.label
    ? { ...line, text: line.text.slice(line.label.length), raw: line.raw.replace(line.label, '') }
    : line;
