import { KEY_COLUMN } from '../../../deck/columns.js';
import { shareOf } from '../evidence.js';
import { isDivider, isHeading } from '../headings.js';
import { hyphenShare } from './hyphens.js';
import type { Line } from './lines.js';
import { findMark, GAP, hasMark, MARKS } from './marks.js';

/** A separator, and the share of the lines that bear it out. */
interface Guess {
  readonly separator: string;
  readonly share: number;
}

const SAMPLE_LINES = 300;
const SAMPLE_LENGTH = 50_000;
/** Leaves room for a title above three entries. */
const NEARLY_ALL = 0.75;
const QUOTED_CELL = /(?<=^|[,;\t|] ?)"(?:[^"]|"")*"(?=[,;\t|]|$)/gm;

/** Such as ` --- ` or `::`, with a space on both sides or on neither. */
export const SYMBOLS =
  /\s[-=~#*/\\|:<>@;]{2,9}\s|(?<=[\p{L}\p{N}.?!)])[-=~#/\\|:<>@;]{2,9}(?=[\p{L}\p{N}(])/gu;
const LONE_SYMBOL = /(?<!\d)\s[~/\\>•·]\s/g;

/** The first lines, without what says nothing of the separator: headings and quoted cells. */
function sampleOf(lines: readonly Line[]) {
  const text = lines.slice(0, SAMPLE_LINES).map((line) => line.text.trim());
  const all = text.join('\n').slice(0, SAMPLE_LENGTH).replace(QUOTED_CELL, 'x').split('\n');
  const entries = all.filter((line) => !isDivider(line) && !isHeading(line));
  return 2 * entries.length >= all.length ? entries : all;
}

const likeliest = (guesses: Guess[]) => guesses.toSorted((a, b) => b.share - a.share).slice(0, 1);

function guessSymbols(sample: string[], form: RegExp) {
  const found = sample.slice(0, 10).flatMap((line) => line.match(form)?.slice(0, 5) ?? []);
  const guesses = [...new Set(found)].map((symbols) => ({
    separator: symbols.replace(/\s/g, ' '),
    share: shareOf(sample, (line) => line.includes(symbols.trim())),
  }));
  return likeliest(guesses);
}

/** The commonest mark stands for them all. Of equals, the one that comes first on its lines wins. */
function guessMark(sample: string[]) {
  const guesses = MARKS.map((mark) => {
    const places = sample.flatMap((line) => findMark(line, mark)?.index ?? []);
    const distance = places.reduce((sum, place) => sum + place, 0);
    return { separator: mark.separator, share: places.length, distance };
  }).sort((a, b) => a.distance - b.distance);
  return likeliest(guesses).map((guess) => ({ ...guess, share: shareOf(sample, hasMark) }));
}

/** As in `big - large,huge`, where the comma is part of the meaning. */
function leadsWithSpacedMark(line: string) {
  const [head = ''] = line.split(/[,;]/, 1);
  return MARKS.some((mark) => {
    const found = findMark(head, mark);
    return found && /\s/.test(head.slice(found.index, found.index + found[0].length + 1));
  });
}

/** What stands between the sides of a pair, or nothing for a list of one column. */
export function guessSeparator(lines: readonly Line[], name = ''): string {
  const header = lines[0]?.text ?? '';
  if (header.includes(KEY_COLUMN)) return /[;\t]/.exec(header)?.[0] ?? ',';

  const sample = sampleOf(lines);
  const guess = (separator: string, sign?: RegExp): Guess => ({
    separator,
    share: shareOf(sample, (line) => sign?.test(line) ?? line.includes(separator)),
  });
  const punctuation = [guess(';'), guess(',')];
  const isCsv = /\.csv$/i.test(name);
  const isTyped = !isCsv && shareOf(sample, leadsWithSpacedMark) >= NEARLY_ALL;
  const hyphens = hyphenShare(sample);

  // Prose puts a space after a comma, and a program does not. Between digits it may be a decimal.
  const sure = [
    guess('\t'),
    guess('|', /(?<!\|)\|(?!\|)/),
    ...(isTyped ? [] : [guess(';', /[^;];[^\s;]|^;|;;$/), guess(',', /\D,\S|,[^\s\d]/)]),
    ...(isCsv ? punctuation.filter(({ share }) => share > 0.8) : []),
    ...guessSymbols(sample, SYMBOLS),
    ...guessMark(sample),
  ];
  const best = Math.max(...sure.map(({ share }) => share));
  if (best >= 0.5) return sure.find(({ share }) => share > 0.8 * best)?.separator ?? '';

  const doubtful = [
    { separator: '-', share: hyphens >= NEARLY_ALL ? hyphens : 0 },
    ...punctuation,
    ...['；', '，', '｜'].map((fullWidth) => guess(fullWidth)),
    ...MARKS.flatMap(({ separator, doubtful }) => (doubtful ? guess(separator, doubtful) : [])),
    ...guessSymbols(sample, LONE_SYMBOL),
    { separator: GAP.separator, share: shareOf(sample, (line) => findMark(line, GAP)) },
    // Cells pasted from a sheet that is only partly filled in.
    { separator: '\t', share: shareOf(lines, ({ text }) => text.includes('\t')) },
  ];
  return doubtful.find(({ share }) => share > 0.6)?.separator ?? '';
}
