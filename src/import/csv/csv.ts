import type { Source } from '../source.js';
import { clozeRows } from '../table/cloze.js';
import { cellOfHtml } from '../table/html.js';
import { readTable } from '../table/read.js';
import type { About, Row } from '../table/table.js';
import { directivesOf } from './directives.js';
import { findDelimiter, narrowestOf, rejoinProse, splitRows, type TextRow } from './split.js';

/** Anki's fields may hold HTML and cloze gaps. No other text file has markup. */
export const ankiRows = (
  rows: readonly TextRow[],
  isHtml: boolean,
  metadata: readonly number[] = [],
): Row[] =>
  rows
    .map((row) => (isHtml ? { ...row, cells: row.cells.map(cellOfHtml) } : row))
    .flatMap((row) => clozeRows(row, metadata));

/** Opens CSV, TSV or an export from Anki. Its cells are taken as they are. */
export function openCsv(text: string, about: About): Source {
  const {
    body,
    separator: named,
    isAnki,
    isHtml,
    columns,
    ...said
  } = directivesOf(text.replace(/^\uFEFF/, ''));
  const found = named ?? findDelimiter(body);
  return {
    read({ separator = found, ...choices } = {}) {
      const split = splitRows(body, separator, about.name);
      const isUnquoted = separator === ',' && !body.includes('"');
      const rows = isUnquoted ? rejoinProse(split, narrowestOf(split)) : split;
      const table = {
        ...said,
        rows: isAnki ? ankiRows(rows, isHtml, said.metadata) : rows,
        names: separator ? columns?.split(separator) : undefined,
      };
      const reading = readTable(table, about, choices);
      return {
        ...reading,
        choices: { ...reading.choices, separator },
        ...(isAnki && { tableKind: 'deck' }),
      };
    },
  };
}
