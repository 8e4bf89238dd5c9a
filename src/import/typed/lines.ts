import { MAX_CARDS } from '../../deck/deck.js';
import { Problem } from '../../deck/problem.js';
import { MAX_LINE_LENGTH, MAX_LINE_NUMBER } from '../csv/split.js';
import {
  countUp,
  isLesson,
  isMarkedHeading,
  looksLikeHeading,
  shareOf,
} from '../table/evidence.js';
import { namesColumns } from '../table/names.js';
import { hasMark } from './marks.js';

export interface Line {
  /** From 1, as an editor shows it. */
  readonly number: number;
  /** As typed, without the blanks around it. */
  readonly text: string;
  /** The number or bullet that it begins with, if the whole list has them. */
  readonly label: string;
  readonly isHeading: boolean;
  readonly isIndented: boolean;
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
    .replace(/\s{2,}|[^\S ]/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .trim()
    .normalize();

/** Word's own bullets are an “o”, or come from the private use area. */
const BULLET =
  /^(?:[-*–](?:\s+(?:\[[ x]\] )?(?=[^\s=:–-])|(?=\p{L}))|o\t(?!.*\t)|[•◦▪‣·●○■□◆◇❖►▶➢➤☐☑✓✔\uF000-\uF0FF]\s*)/u;

const NUMBERINGS = [
  String.raw`[(（]?(\d{1,5})(?:\.?[)）-]|[.．、])(?:\s+|(?=\p{L}))`,
  String.raw`([①-⑳])\s*`,
  String.raw`\(?([a-zA-Z])[.)]\s+`,
  // “2 cats - 2 Katzen” is about its number, and so is “2 - two”.
  String.raw`(\d{1,5}) +(?=\p{L})(?!.*\b\1\b)`,
  String.raw`(\d{1,5}) [-–] (?=.*\s[-–=]\s)`,
].map((form) => new RegExp(String.raw`^${form}(?=[^\s=:,;|–—→-])`, 'u'));

function isBulleted(texts: readonly string[]) {
  const bullets = texts.flatMap((text) => BULLET.exec(text)?.[0] ?? []);
  // A list about symbols has another on each line, and one of suffixes has a dash on each.
  const areAlike =
    new Set(bullets.map((one) => one.trim())).size <= Math.max(2, bullets.length / 2);
  const areSuffixes = shareOf(texts, (text) => /^-\p{L}{1,4}(?!\p{L})/u.test(text)) > 0.7;
  const least = bullets.every((bullet) => bullet === '-') ? 0.75 : 0.5;
  return bullets.length >= least * texts.length && areAlike && !areSuffixes;
}

function isNumbered(texts: readonly string[], numbering: RegExp) {
  const numbers = texts
    .flatMap((text) => numbering.exec(text)?.[1] ?? [])
    .map((sign) => Number(sign.normalize('NFKC')) || parseInt(sign, 36) - 9);
  // “1. Person” and “2. Person” differ in nothing else.
  const starts = new Set(
    texts.map((text) => text.replace(numbering, '').split(/[\t,;=:–—-]/, 1)[0]),
  );
  return 2 * numbers.length >= texts.length && countUp(numbers) && 2 * starts.size > texts.length;
}

const DATE = /^(?:\p{L}+,? )?\d{1,2}(?:st|nd|rd|th)?[ ./-]+(?:\d\d?|\p{L}+)[ ./,-]+20\d\d$/u;

/** “Lesson 2 - Lektion 2” is a pair, and “Lesson 2 - Animals” is not. */
const isTranslated = (text: string) => isLesson(text) && /(\d+)\D+\1$/.test(text);

type Bare = Omit<Line, 'isHeading'>;

/** Tells the lines that are about the list from those that are in it. */
function headingTest(lines: readonly Bare[]) {
  const areFew = (test: (text: string) => unknown) =>
    shareOf(lines, ({ text }) => test(text)) <= 0.5;
  const [hasHeadings, hasFewDates] = [areFew(looksLikeHeading), areFew((text) => DATE.test(text))];
  const start = lines.findIndex(({ label }) => label);
  return ({ text, label }: Bare, at: number) => {
    if (label) return false;
    if (isMarkedHeading(text)) return hasHeadings || !hasMark(text);
    if (looksLikeHeading(text)) return hasHeadings && !isTranslated(text);
    if (at === 0 && hasFewDates && DATE.test(text)) return true;
    if (at >= start || namesColumns(text.split(/\s*[-–=:,;|\t]\s*/))) return false;
    return !!lines[start]?.isApart || !(hasMark(text) || /[\t,;]/.test(text));
  };
}

/** The lines that hold more than blanks and separators. Gives up early on an endless list. */
export function linesOf(list: string, name: string): Line[] {
  const found: Omit<Bare, 'label'>[] = [];
  let number = 0;
  for (const [, raw = ''] of list.matchAll(/([^\n]*)(?:\n|$)/g)) {
    number++;
    if (raw.length > MAX_LINE_LENGTH) throw new Problem('lineTooLong', name, number);
    if (found.length > MAX_LINES || number > MAX_LINE_NUMBER)
      throw new Problem('listTooLong', name);
    if (!/[^\s,;]/.test(raw)) continue;
    const isApart = found.at(-1)?.number !== number - 1;
    found.push({ number, text: raw.trim(), isIndented: /^\s/.test(raw), isApart });
  }

  const texts = found.map(({ text }) => text).filter((text) => !looksLikeHeading(text));
  const form = isBulleted(texts) ? BULLET : NUMBERINGS.find((one) => isNumbered(texts, one));
  const lines = found.map((line) => ({ ...line, label: form?.exec(line.text)?.[0] ?? '' }));
  const isHeading = headingTest(lines);
  return lines.map((line, at) => ({ ...line, isHeading: isHeading(line, at) }));
}
