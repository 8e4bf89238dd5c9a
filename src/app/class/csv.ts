import { csvFile, csvLine } from '../../export/csv.js';
import { pause } from '../../media/pause.js';
import type { FormStrings } from '../forms/strings.js';
import { textOf } from './labels.js';
import { knownIn, type Summary } from './summary.js';

const ROWS_PER_TASK = 50;

/** The local time, in a form that spreadsheets take for a date in any language. */
function localTime(at: string) {
  const date = new Date(at);
  const shifted = new Date(date.getTime() - 60_000 * date.getTimezoneOffset());
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

/** Where a comma marks decimals, Excel splits only at semicolons, and would show one long column. */
const localDelimiter = () => ((0.5).toLocaleString(navigator.language).includes(',') ? ';' : ',');

/** A row for each pupil, and a column for each pair: 1 if it was known at the first attempt, and 0 if not. */
export async function reportCsv({ pupils, words }: Summary, strings: FormStrings): Promise<Blob> {
  const { report } = strings;
  const delimiter = localDelimiter();
  const heads = [
    ...[report.pupil, report.firstGrade, report.bestGrade, report.attempts],
    ...[report.firstAt, report.seconds],
    ...words.map((word) => textOf(word, strings)),
  ];
  const batches: Blob[] = [];
  const lines = [csvLine(heads, delimiter)];
  for (const { name, first, best, attempts } of pupils) {
    const knew = knownIn(first);
    const row = [
      ...[name, first.grade, best, attempts.length],
      ...[localTime(first.at), Math.round(first.seconds)],
      ...words.map(({ pair }) => (knew.has(pair) ? Number(knew.get(pair)) : '')),
    ];
    if (lines.push(csvLine(row, delimiter)) < ROWS_PER_TASK) continue;
    batches.push(new Blob(lines.splice(0)));
    await pause();
  }
  return csvFile([...batches, ...lines]);
}
