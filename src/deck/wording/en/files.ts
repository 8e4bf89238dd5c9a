import { grammar } from '../../grammar.js';
import { MAX_CHARACTERS, MAX_FILE_MEGABYTES as MB } from '../../deck.js';

const { say } = grammar('en');

/** What can be wrong with a picture, a sound, an archive or a file of another program. */
export const files = {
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
    say`“${name}” holds more than the limit of ${limit} files. Import it in smaller parts.`,
  innerArchive: (name: string) => `“${name}” is an archive among other files. Import it by itself.`,
  deckFileTooLarge: (files: number) =>
    say`The deck is too large for one file, which holds ${MB} MB and ${files} files. Split the deck, or remove long sounds.`,

  brokenPicture: (name: string) =>
    `“${name}” is damaged, or not a picture that this browser can read. Save it again as JPEG or PNG.`,
  heicPicture: (name: string) =>
    `“${name}” is a HEIC photo, which this browser cannot read. Export it as JPEG, or import it in Safari. An iPhone takes JPEG with Settings > Camera > Formats > Most Compatible.`,
  tooManyPixels: (name: string, limit: number) =>
    say`“${name}” is larger than the limit of ${limit} megapixels. Scale it down first.`,
  brokenSound: (name: string) =>
    `“${name}” is damaged, or not a sound that this browser can play. Save it again as MP3.`,
  absentMedium: (name: string) =>
    `“${name}” is not among the files. Import it together with the deck.`,
  remoteMedium: (address: string) =>
    `“${address}” is an address, and was not opened. Save the picture or sound, and add it in the editor.`,
  repeatedMedium: (name: string, first: string) =>
    `“${name}” is the same as “${first}”, and counts as a copy of that card.`,
  unusedFile: (name: string) => `“${name}” is not used by any card.`,
  otherDeck: (name: string) =>
    `“${name}” was not read, since one list or deck is imported at a time. Import it by itself.`,
  emptiedCard: (card: number) => say`Card ${card} is left out, since one side has nothing to show.`,
  shortenedText: () => say`The text is cut at the limit of ${MAX_CHARACTERS} characters.`,

  otherH5p: (name: string, type: string) =>
    `“${name}” is H5P content of the type ${type}. Only a Memory Game can be imported: copy the words, and paste them as a list.`,
  restOfH5p: (type: string) => `Only the Memory Games in this ${type} are imported.`,
};
