import { MAX_CARDS, MAX_CHARACTERS } from './deck.js';

const list = (name: string) => (name ? `“${name}”` : 'The text');

/** Why a list is refused, or a part of it left out. A pasted list has an empty name. */
export const listsEn = {
  listEmpty: (name: string) => `${list(name)} is empty. Put one pair on each line.`,
  listBinary: (name: string) => `${list(name)} is not a text list. Save it as CSV or xlsx.`,
  listWebPage: (name: string) =>
    `${list(name)} is a web page, not a list. Check the address, or copy the list and paste it.`,
  listDocument: (name: string, format: string) =>
    `${list(name)} is a document in ${format} format. Open it, copy the list and paste it.`,
  listTooLong: (name: string) =>
    `${list(name)} is longer than the limit of ${MAX_CARDS} cards. Split it into several lists.`,
  lineTooLong: (name: string, row: number) =>
    `${list(name)} has far too much on row ${row}; the limit is ${MAX_CHARACTERS} characters a side. Put one pair on each line.`,
  workbookDamaged: (name: string) =>
    `${list(name)} is a damaged workbook. Open it in a spreadsheet and save it again as xlsx or CSV.`,
  rowTitle: (row: number) => `Row ${row} is the deck’s title.`,
  rowPreamble: (row: number) => `Row ${row} describes the list, and is not a card.`,
  rowHeader: (row: number) => `Row ${row} names the columns.`,
  rowSection: (row: number) => `Row ${row} is a heading or a divider.`,
  rowLacksSide: (row: number) =>
    `Row ${row} lacks a side. Fill it in, or choose other columns or another separator.`,
  rowTooLong: (row: number) =>
    `Row ${row} has a text longer than the limit of ${MAX_CHARACTERS} characters. Shorten it.`,
  rowGarbled: (row: number) =>
    `Row ${row} has characters that could not be read. Choose another encoding, or save the list as UTF-8.`,
  rowCopies: (row: number) => `Row ${row}: “copies” must be a whole number from 1.`,
  rowLacksMedium: (row: number, file: string) =>
    `Row ${row} names “${file}”, which is missing. Import the list and its files as one folder or zip.`,
  rowExtraMedium: (row: number, file: string) =>
    `Row ${row}: “${file}” is left out. A side holds one picture and one sound, and a note only text.`,
  columnUnused: (name: string) => `The column “${name}” is not used. Choose it to use it.`,
  sheetUnused: (name: string) => `The sheet “${name}” is not used. Choose it to read it instead.`,
};

const listZh = (name: string) => (name ? `“${name}”` : '这段文本');

export const listsZh: typeof listsEn = {
  listEmpty: (name) => `${listZh(name)}是空的。请每行写一对。`,
  listBinary: (name) => `${listZh(name)}不是文本列表。请另存为 CSV 或 xlsx。`,
  listWebPage: (name) => `${listZh(name)}是网页，不是列表。请检查地址，或复制列表后粘贴。`,
  listDocument: (name, format) => `${listZh(name)}是 ${format} 文档。请打开它，复制列表后粘贴。`,
  listTooLong: (name) => `${listZh(name)}超过了 ${MAX_CARDS} 张卡片的上限。请拆分成几个列表。`,
  lineTooLong: (name, row) =>
    `${listZh(name)}的第 ${row} 行过长，每面最多 ${MAX_CHARACTERS} 个字符。请每行写一对。`,
  workbookDamaged: (name) => `${listZh(name)}已损坏。请用电子表格软件打开，再另存为 xlsx 或 CSV。`,
  rowTitle: (row) => `第 ${row} 行是卡组的标题。`,
  rowPreamble: (row) => `第 ${row} 行是列表的说明，不是卡片。`,
  rowHeader: (row) => `第 ${row} 行是列名。`,
  rowSection: (row) => `第 ${row} 行是小标题或分隔线。`,
  rowLacksSide: (row) => `第 ${row} 行缺少一面。请补全，或改选其他列或分隔符。`,
  rowTooLong: (row) => `第 ${row} 行的文字超过了 ${MAX_CHARACTERS} 个字符的上限。请缩短。`,
  rowGarbled: (row) => `第 ${row} 行有无法识别的字符。请改选其他编码，或把列表另存为 UTF-8。`,
  rowCopies: (row) => `第 ${row} 行：“copies”必须是不小于 1 的整数。`,
  rowLacksMedium: (row, file) =>
    `找不到第 ${row} 行提到的“${file}”。请把列表和文件放在同一个文件夹或 zip 中导入。`,
  rowExtraMedium: (row, file) =>
    `第 ${row} 行：未使用“${file}”。每面只能有一张图片和一段声音，备注只能有文字。`,
  columnUnused: (name) => `未使用“${name}”列。如需使用，请选择该列。`,
  sheetUnused: (name) => `未使用工作表“${name}”。如需读取，请选择该工作表。`,
};
