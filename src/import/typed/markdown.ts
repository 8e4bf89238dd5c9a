import { isDivider, isMarkedHeading } from '../table/evidence.js';
import type { Table } from '../table/table.js';
import { tidy, type Line } from './lines.js';

const EMPHASIS =
  /(?<![\p{L}\d*_\\])(\*{1,3}|_{1,3}|~~|`)(?=[^\s*_])(.{1,500}?)(?<=\S)\1(?![\p{L}\d*_])/gu;
/** A picture gives its file, a link its text, and an escaped sign itself. */
const STAND_INS = /!\[[^\]]*\]\(([^)]*)\)|\[([^\]]*)\]\([^)]*\)|\\([|*_`#-])/g;
const OUTER_BARS = /^\||(?<!\\)\|$/g;
const BAR = /(?<!\\)\|/;
const NO_TEXT = ['-', '–', '—'];

export const withoutEmphasis = (text: string): string => text.replace(EMPHASIS, '$2');

function shown(cell: string) {
  const text = tidy(withoutEmphasis(cell).replace(STAND_INS, '$1$2$3').replaceAll('<br>', '\n'));
  return NO_TEXT.includes(text) ? '' : text;
}

export const isTableRule = (line?: Line): boolean =>
  !!line && isDivider(line.text) && line.text.includes('|');

/** The row above the first rule is the header. Later headers, and the prose around the tables, are no cards. */
export function markdownTable(lines: readonly Line[]): Table {
  const header = lines.findIndex(isTableRule) - 1;
  const rows = lines.map((line, at) => {
    const cells = line.text.replace(OUTER_BARS, '').split(BAR).map(shown);
    const isLaterHeader = at !== header && isTableRule(lines[at + 1]);
    const isProse = !line.text.includes('|') || isMarkedHeading(cells[0] ?? '');
    return { number: line.number, cells, isHeading: isProse || isLaterHeader || isTableRule(line) };
  });
  return { rows, hasHeader: rows[header]?.cells.some(Boolean) };
}
