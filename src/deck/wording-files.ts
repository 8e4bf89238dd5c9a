import { MAX_CHARACTERS, MAX_FILE_MEGABYTES as MB } from './deck.js';

/** What can be wrong with a picture, a sound, an archive or a file of another program. */
export const filesEn = {
  noFiles: () => 'There are no files to import. Choose a list, pictures or a deck file.',
  unreadableFile: (name: string) => `“${name}” could not be read. Choose it again.`,
  unknownFile: (name: string) =>
    `“${name}” is not a kind of file that can be imported. Use a list (CSV, text or xlsx), pictures, sounds, an H5P Memory Game or a deck file.`,
  isBackup: (name: string) => `“${name}” is a backup. Restore it in the library.`,
  isAnki: (name: string) =>
    `“${name}” is an Anki package. In Anki, export the deck as “Notes in Plain Text”, and import that file.`,
  isSpreadsheet: (name: string) =>
    `“${name}” is a spreadsheet that cannot be read. Save it as xlsx or CSV, without a password, or copy its cells and paste them.`,
  isDocument: (name: string) =>
    `“${name}” is a document. Open it, copy the list or table, and paste it.`,
  isWebPage: (name: string) =>
    `“${name}” is a web page with no deck in it. Use the deck’s own file, or copy the list and paste it.`,
  isOtherArchive: (name: string) =>
    `“${name}” is an archive, but not a zip. Unpack it, and import the folder.`,
  isVideo: (name: string) => `“${name}” is a video. Use a picture or a sound from it.`,

  brokenArchive: (name: string) => `“${name}” is damaged or incomplete. Download or zip it again.`,
  emptyArchive: (name: string) => `“${name}” is empty. Put the files in it, and zip it again.`,
  lockedArchive: (name: string) =>
    `“${name}” is protected by a password. Unpack it, and import the folder.`,
  oddArchive: (name: string) =>
    `“${name}” is packed in a way that cannot be read. Unpack it, and import the folder.`,
  archiveTooLarge: (name: string) =>
    `“${name}” unpacks to more than the limit of ${MB} MB. Import it in smaller parts.`,
  tooManyEntries: (name: string, limit: number) =>
    `“${name}” holds more than the limit of ${limit} files. Import it in smaller parts.`,
  innerArchive: (name: string) => `“${name}” is an archive among other files. Import it by itself.`,
  deckFileTooLarge: (files: number) =>
    `The deck is too large for one file, which holds ${MB} MB and ${files} files. Split the deck, or remove long sounds.`,

  brokenPicture: (name: string) =>
    `“${name}” is damaged, or not a picture that this browser can read. Save it again as JPEG or PNG.`,
  heicPicture: (name: string) =>
    `“${name}” is a HEIC photo, which this browser cannot read. Export it as JPEG, or import it in Safari. An iPhone takes JPEG with Settings > Camera > Formats > Most Compatible.`,
  tooManyPixels: (name: string, limit: number) =>
    `“${name}” is larger than the limit of ${limit} megapixels. Scale it down first.`,
  brokenSound: (name: string) =>
    `“${name}” is damaged, or not a sound that this browser can play. Save it again as MP3.`,
  absentMedium: (name: string) =>
    `“${name}” is not among the files. Import it together with the deck.`,
  remoteMedium: (address: string) =>
    `“${address}” is an address, and was not opened. Save the picture or sound, and add it in the editor.`,
  repeatedMedium: (name: string, first: string) => `“${name}” is the same as “${first}”.`,
  unusedFile: (name: string) => `“${name}” is not used by any card.`,
  otherDeck: (name: string) =>
    `“${name}” was not read, since one list or deck is imported at a time. Import it by itself.`,
  emptiedCard: (card: number) => `Card ${card} is left out, since one side has nothing to show.`,
  shortenedText: () => `The text is cut at the limit of ${MAX_CHARACTERS} characters.`,

  otherH5p: (name: string, type: string) =>
    `“${name}” is H5P content of the type ${type}. Only a Memory Game can be imported: copy the words, and paste them as a list.`,
  restOfH5p: (type: string) => `Only the Memory Games in this ${type} are imported.`,
};

export const filesZh: typeof filesEn = {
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
