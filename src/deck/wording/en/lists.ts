import { grammar } from '../../grammar.js';
import { MAX_CARDS, MAX_CHARACTERS } from '../../deck.js';

const { say } = grammar('en');

const list = (name: string) => (name ? `“${name}”` : 'The text');

/** Why a list is refused, or a part of it left out. A pasted list has an empty name. */
export const lists = {
  listEmpty: (name: string) => `${list(name)} is empty. Put one pair on each line.`,
  listBinary: (name: string) => `${list(name)} is not a text list. Save it as CSV or xlsx.`,
  listWebPage: (name: string) =>
    `${list(name)} is a web page, not a list. Check the address, or copy the list and paste it.`,
  listDocument: (name: string, format: string) =>
    `${list(name)} is a document in ${format} format. Open it, copy the list and paste it.`,
  listTooLong: (name: string) =>
    say`${list(name)} is longer than the limit of ${MAX_CARDS} cards. Split it into several lists.`,
  lineTooLong: (name: string, row: number) =>
    say`${list(name)} has far too much on row ${row}; the limit is ${MAX_CHARACTERS} characters a side. Put one pair on each line.`,
  workbookDamaged: (name: string) =>
    `${list(name)} is a damaged workbook. Open it in a spreadsheet and save it again as xlsx or CSV.`,
  rowTitle: (row: number) => say`Row ${row} is the deck’s title.`,
  rowPreamble: (row: number) => say`Row ${row} describes the list, and is not a card.`,
  rowHeader: (row: number) => say`Row ${row} names the columns.`,
  rowSection: (row: number) => say`Row ${row} is a heading or a divider.`,
  rowLacksSide: (row: number) =>
    say`Row ${row} lacks a side. Fill it in, or choose other columns or another separator.`,
  rowTooLong: (row: number) =>
    say`Row ${row} has a text longer than the limit of ${MAX_CHARACTERS} characters. Shorten it.`,
  rowGarbled: (row: number) =>
    say`Row ${row} has characters that could not be read. Choose another encoding, or save the list as UTF-8.`,
  rowCopies: (row: number) => say`Row ${row}: “copies” must be a whole number from 1.`,
  rowLacksMedium: (row: number, file: string) =>
    say`Row ${row} names “${file}”, which is missing. Import the list and its files as one folder or zip.`,
  rowExtraMedium: (row: number, file: string) =>
    say`Row ${row}: “${file}” is left out. A side holds one picture and one sound, and a note only text.`,
  columnUnused: (name: string) => `The column “${name}” is not used. Choose it to use it.`,
  sheetUnused: (name: string) => `The sheet “${name}” is not used. Choose it to read it instead.`,
};
