import { MAX_CARDS, MAX_CHARACTERS } from '../../deck.js';
import type * as en from '../en/lists.js';

const list = (name: string) => (name ? `“${name}”` : '这段文本');

export const lists: typeof en.lists = {
  listEmpty: (name) => `${list(name)}是空的。请每行写一对。`,
  listBinary: (name) => `${list(name)}不是文本列表。请另存为 CSV 或 xlsx。`,
  listWebPage: (name) => `${list(name)}是网页，不是列表。请检查地址，或复制列表后粘贴。`,
  listDocument: (name, format) => `${list(name)}是 ${format} 文档。请打开它，复制列表后粘贴。`,
  listTooLong: (name) => `${list(name)}超过了 ${MAX_CARDS} 张卡片的上限。请拆分成几个列表。`,
  lineTooLong: (name, row) =>
    `${list(name)}的第 ${row} 行过长，每面最多 ${MAX_CHARACTERS} 个字符。请每行写一对。`,
  workbookDamaged: (name) => `${list(name)}已损坏。请用电子表格软件打开，再另存为 xlsx 或 CSV。`,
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
