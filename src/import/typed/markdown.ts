import { isDivider, isMarkedHeading } from '../table/evidence.js';
import type { Table } from '../table/table.js';
import { tidy, type Line } from './lines.js';

const EMPHASIS =
  /(?<![\p{L}\d*_\\])(\*{1,3}|_{1,3}|~~|`)(?=\S)(.{1,500}?)(?<=\S)\1(?![\p{L}\d*_])/gu;

export const withoutEmphasis = (text: string): string => text.replace(EMPHASIS, '$2');

/** A link gives its text, and a picture its file. A lone dash stands for an empty cell. */
const shown = (cell: string) =>
  tidy(
    withoutEmphasis(cell)
      .replace(/!\[[^\]]*\]\(([^)]*)\)|\[([^\]]*)\]\([^)]*\)/g, '$1$2')
      .replace(/<br ?\/?>/g, '\n')
      .replace(/\\([|*_`#-])/g, '$1'),
  ).replace(/^[-–—]$/, '');

export const isTableRule = (line?: Line): boolean =>
  !!line && isDivider(line.text) && line.text.includes('|');

/** The row above the first rule is the header. Later headers, and the prose around the tables, are no cards. */
export function markdownTable(lines: readonly Line[]): Table {
  const header = lines.findIndex(isTableRule) - 1;
  const rows = lines.map((line, at) => {
    const cells = line.text
      .replace(/^\||(?<!\\)\|$/g, '')
      .split(/(?<!\\)\|/)
      .map(shown);
    const isLaterHeader = at !== header && isTableRule(lines[at + 1]);
    const isProse = !line.text.includes('|') || isMarkedHeading(cells[0] ?? '');
    return { number: line.number, cells, isHeading: isProse || isLaterHeader || isTableRule(line) };
  });
  return { rows, hasHeader: rows[header]?.cells.some(Boolean) };
}
