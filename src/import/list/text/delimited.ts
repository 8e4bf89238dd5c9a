import Papa from 'papaparse';
import type { Row } from '../table/table.js';
import type { Line } from './lines.js';

/** With the empty one, a row is one cell, which a spreadsheet may still have quoted. */
export const DELIMITERS = ['\t', ',', ';', '|', ''];

const hasOddQuotes = ({ text }: Line) => text.split('"').length % 2 === 0;

/** Reads the cells of one row, or nothing if its quotes are not those of CSV. */
function cellReader(delimiter: string) {
  const parser = new Papa.Parser({ delimiter: delimiter || '\0', newline: '\n' });
  const parse = (row: string) => {
    const { data, errors } = parser.parse(row, 0, false) as Papa.ParseResult<string[]>;
    return data.length === 1 && errors.length === 0 ? data[0] : undefined;
  };
  return (row: string) => {
    const cells = parse(row);
    const isSpaced = delimiter && cells?.some((cell) => cell.startsWith(' "'));
    return isSpaced ? (parse(row.replaceAll(`${delimiter} "`, `${delimiter}"`)) ?? cells) : cells;
  };
}

/**
 * Splits lines with the quoting of CSV. The parser gets one row at a time, because in a whole list
 * a stray quote would swallow the rows after it.
 */
export function splitDelimited(list: string, lines: readonly Line[], delimiter: string): Row[] {
  const readCells = cellReader(delimiter);
  const unbalanced = lines.filter(hasOddQuotes);
  const closers = new Map(unbalanced.map((line, index) => [line, unbalanced[index + 1]]));
  const rows: Row[] = [];
  let readUpTo = 0;

  for (const line of lines) {
    const { number, text, end } = line;
    if (number <= readUpTo) continue;
    const closer = closers.get(line);
    const spanning = closer && readCells(text + list.slice(end, closer.end));
    if (spanning) readUpTo = closer.number;
    const cells = spanning ?? readCells(text) ?? (delimiter ? text.split(delimiter) : [text]);
    rows.push({ number, cells });
  }
  return rows;
}
