import { countUp, repeat, shareOf } from '../evidence.js';
import type { Line } from './lines.js';
import { findMark, GAP, hasMark, markOf } from './marks.js';

/** Word's own bullets are an “o”, or come from the private use area. */
const BULLET =
  /^\s*(?:[-*–]\s+(?:\[[ x]\] )?(?=[^\s=:–-])|o\t(?!.*\t)|[•◦▪‣·●○■□◆◇❖►▶➢➤☐☑✓✔\uF000-\uF0FF]\s*)/u;
const ENTRY = String.raw`(?=[^\s=:,;|–—→-])`;

interface Numbering {
  readonly label: RegExp;
  /** Whether it could as well be the start of an entry, as in “1 km” and “A. Lincoln”. */
  readonly isDoubtful?: boolean;
}

const numbering = (form: string, isDoubtful?: boolean): Numbering => ({
  label: new RegExp(String.raw`^\s*${form}${ENTRY}`, 'u'),
  isDoubtful,
});

const NUMBERINGS = [
  numbering(String.raw`[(（]?(\d{1,5})[.)．）、](?:\s+|(?=\p{L}))`),
  numbering(String.raw`([①-⑳])\s*`),
  numbering(String.raw`\(?([a-zA-Z])\)\s+`),
  numbering(String.raw`([a-zA-Z])\.\s+`, true),
  // “2 cats - 2 Katzen” is about its number.
  numbering(String.raw`(\d{1,5})\s+(?=\p{L})(?!.*\b\1\b)`, true),
];

const isPair = (text: string) => !text.includes('\t') && (hasMark(text) || findMark(text, GAP));
const isThroughout = (found: readonly unknown[], lines: readonly Line[]) =>
  2 * found.length >= lines.length;

function numberOf(text: string, { label, isDoubtful }: Numbering) {
  const [found, sign = ''] = label.exec(text) ?? [];
  // Before a tab it is a cell, unless a word processor put it in front of a typed pair.
  if (!found || ((isDoubtful ?? found.includes('\t')) && !isPair(text.slice(found.length))))
    return [];
  return [Number(sign.normalize('NFKC')) || parseInt(sign, 36) - 9];
}

function isNumbered(lines: readonly Line[], numbering: Numbering) {
  const numbers = lines.flatMap(({ text }) => numberOf(text, numbering));
  if (!isThroughout(numbers, lines) || !countUp(numbers)) return false;
  if (numbering.isDoubtful && (numbers.length < 2 || repeat(numbers))) return false;
  // “1. Person” and “2. Person” differ in nothing else.
  return !repeat(
    lines.map(({ text }) => text.replace(numbering.label, '').split(/[\t,;=:–—-]/, 1)[0]),
  );
}

function isBulleted(lines: readonly Line[]) {
  const bullets = lines.flatMap(({ text }) => BULLET.exec(text)?.[0].trim() ?? []);
  // A list about symbols has another on each line.
  return isThroughout(bullets, lines) && new Set(bullets).size <= Math.max(2, bullets.length / 2);
}

/**
 * Takes the bullets or numbers off a list that has them throughout, unless the chosen separator
 * would go with them. “3. Oktober” keeps its own.
 */
export function withoutBullets(lines: readonly Line[], separator?: string): readonly Line[] {
  const label = isBulleted(lines)
    ? BULLET
    : NUMBERINGS.find((one) => isNumbered(lines, one))?.label;
  if (!label) return lines;
  const bare = lines.map((line) => ({ ...line, text: line.text.replace(label, '') }));
  if (!separator) return bare;
  const mark = markOf(separator);
  const isParted = (list: readonly Line[]) =>
    shareOf(list, ({ text }) => findMark(text, mark) ?? text.trim().includes(separator)) > 0.5;
  return isParted(lines) && !isParted(bare) ? lines : bare;
}
