import { csvOf } from '../../export/csv.js';
import type { FormStrings } from '../forms/strings.js';
import { textOf } from './labels.js';
import type { Summary } from './summary.js';

/** The local time, in a form that spreadsheets take for a date in any language. */
function localTime(at: string) {
  const date = new Date(at);
  const shifted = new Date(date.getTime() - 60_000 * date.getTimezoneOffset());
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

/** A row for each pupil, and a column for each pair: 1 if it was known at the first attempt, and 0 if not. */
export function reportCsv({ pupils, words }: Summary, strings: FormStrings): Blob {
  const { report } = strings;
  return csvOf([
    [
      ...[report.pupil, report.firstGrade, report.bestGrade, report.attempts],
      ...[report.firstAt, report.seconds],
      ...words.map((word) => textOf(word, strings)),
    ],
    ...pupils.map(({ name, first, best, attempts, knew }) => [
      ...[name, first.grade, best, attempts.length],
      ...[localTime(first.at), Math.round(first.seconds)],
      ...words.map(({ pair }) => (knew.has(pair) ? Number(knew.get(pair)) : '')),
    ]),
  ]);
}
