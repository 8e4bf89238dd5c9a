import { shareOf } from '../evidence.js';
import { namesColumns } from '../table/header.js';
import type { Row } from '../table/table.js';
import type { Line } from './lines.js';

export const isMarkdown = (lines: readonly Line[]): boolean =>
  shareOf(lines, ({ text }) => text.trimStart().startsWith('|')) >= 0.5;

export const splitMarkdown = (lines: readonly Line[]): Row[] =>
  lines.map(({ number, text }) => ({
    number,
    cells: text
      .trim()
      .replace(/^\||(?<!\\)\|$/g, '')
      .split(/(?<!\\)\|/)
      .map((cell) => cell.replaceAll('\\|', '|')),
  }));

/** A spreadsheet gives each row as many tabs, while a typist adds some to line the words up. */
export function withoutAlignment(rows: Row[]): Row[] {
  const filledOf = ({ cells }: Row) => cells.filter((cell) => cell.trim());
  const isEntry = (row: Row) => filledOf(row).length > 1;
  const entries = rows.filter(isEntry);
  const widths = new Set(entries.map(({ cells }) => cells.findLastIndex((cell) => cell.trim())));
  const isRagged = widths.size > 1 && new Set(entries.map(({ cells }) => cells.length)).size > 1;
  if (!isRagged || new Set(entries.map((row) => filledOf(row).length)).size > 1) return rows;
  return rows.map((row) => (isEntry(row) ? { ...row, cells: filledOf(row) } : row));
}

export const isUnquoted = (lines: readonly Line[]): boolean =>
  !lines.some(({ text }) => /(?:^|,)"[^"]*"(?:,|$)/.test(text));

/** How many columns most rows have at least, not counting the commas of prose. */
function widthOf(rows: readonly Row[]) {
  const header = rows.slice(0, 10).find(({ cells }) => namesColumns(cells));
  if (header) return header.cells.length;
  const split = rows.filter(({ cells }) => cells.length > 1);
  const isProse = (cell = '') => /^\s+\S/.test(cell);
  const isSpaced = shareOf(split, ({ cells }) => isProse(cells[1])) > 0.5;
  const widths = split
    .map(({ cells }) => cells.filter((cell, at) => isSpaced || at < 2 || !isProse(cell)).length)
    .sort((a, b) => a - b);
  return widths[Math.floor(widths.length / 4)] ?? 1;
}

/** Quizlet quotes nothing, so the commas after the last column's start belong to its text. */
export function rejoinCommas(rows: readonly Row[]): Row[] {
  const last = widthOf(rows) - 1;
  return rows.map((row) => {
    const rest = row.cells.slice(last, row.cells.findLastIndex((cell) => cell.trim()) + 1);
    return rest.length > 1 ? { ...row, cells: [...row.cells.slice(0, last), rest.join(',')] } : row;
  });
}
