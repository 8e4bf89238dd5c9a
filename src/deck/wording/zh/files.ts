import { MAX_CHARACTERS, MAX_FILE_MEGABYTES as MB } from '../../deck.js';
import type * as en from '../en/files.js';

export const files: typeof en.files = {
  noFiles: () => '没有可导入的文件。请选择列表、图片或卡组文件。',
  unreadableFile: (name) => `无法读取“${name}”。请重新选择。`,
  unknownFile: (name) =>
    `无法导入“${name}”这类文件。请使用列表（CSV、文本或 xlsx）、图片、声音、H5P 记忆游戏或卡组文件。`,
  isBackup: (name) => `“${name}”是备份文件。请在卡组库中恢复。`,
  isAnki: (name) => `“${name}”是 Anki 牌组包。请在 Anki 中导出为“纯文本格式的笔记”，再导入该文件。`,
  isSpreadsheet: (name) =>
    `无法读取电子表格“${name}”。请另存为不带密码的 xlsx 或 CSV，或复制单元格后粘贴。`,
  isDocument: (name) => `“${name}”是文档。请打开它，复制其中的列表或表格后粘贴。`,
  isWebPage: (name) => `网页“${name}”中没有卡组。请使用卡组文件本身，或复制列表后粘贴。`,
  isOtherArchive: (name) => `“${name}”不是 zip 压缩包。请先解压，再导入文件夹。`,
  isVideo: (name) => `“${name}”是视频。请改用其中的图片或声音。`,

  brokenArchive: (name) => `“${name}”已损坏或不完整。请重新下载或重新压缩。`,
  emptyArchive: (name) => `“${name}”是空的。请放入文件后重新压缩。`,
  lockedArchive: (name) => `“${name}”受密码保护。请先解压，再导入文件夹。`,
  oddArchive: (name) => `无法识别“${name}”的压缩方式。请先解压，再导入文件夹。`,
  archiveTooLarge: (name) => `“${name}”解压后超过了 ${MB} MB 的上限。请分批导入。`,
  tooManyEntries: (name, limit) => `“${name}”超过了 ${limit} 个文件的上限。请分批导入。`,
  innerArchive: (name) => `“${name}”是夹在其他文件中的压缩包。请单独导入。`,
  deckFileTooLarge: (files) =>
    `卡组太大：一个卡组文件最多容纳 ${MB} MB、${files} 个文件。请拆分卡组，或删除较长的声音。`,

  brokenPicture: (name) => `“${name}”已损坏，或不是此浏览器能读取的图片。请另存为 JPEG 或 PNG。`,
  heicPicture: (name) =>
    `“${name}”是 HEIC 照片，此浏览器无法读取。请导出为 JPEG，或在 Safari 中导入。在 iPhone 上选择“设置 > 相机 > 格式 > 兼容性最佳”即可拍摄 JPEG。`,
  tooManyPixels: (name, limit) => `“${name}”超过了 ${limit / 100} 亿像素的上限。请先缩小。`,
  brokenSound: (name) => `“${name}”已损坏，或不是此浏览器能播放的声音。请另存为 MP3。`,
  absentMedium: (name) => `所选文件中没有“${name}”。请将它与卡组一起导入。`,
  remoteMedium: (address) => `“${address}”是网址，未被打开。请保存该图片或声音，再在编辑器中添加。`,
  repeatedMedium: (name, first) => `“${name}”与“${first}”相同。`,
  unusedFile: (name) => `没有卡片用到“${name}”。`,
  otherDeck: (name) => `一次只能导入一个列表或卡组，因此未读取“${name}”。请单独导入。`,
  emptiedCard: (card) => `第 ${card} 张卡片有一面没有内容，已略过。`,
  shortenedText: () => `文字超过了 ${MAX_CHARACTERS} 个字符的上限，已截短。`,

  otherH5p: (name, type) =>
    `“${name}”是 ${type} 类型的 H5P 内容。只能导入记忆游戏（Memory Game）：请复制其中的词语，作为列表粘贴。`,
  restOfH5p: (type) => `只导入了此 ${type} 中的记忆游戏。`,
};
