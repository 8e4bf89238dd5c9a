import { mediaOf } from '../deck/media.js';
import { Problem } from '../deck/problem.js';
import type { Bundle } from '../media/bundle.js';
import { MAX_ARCHIVE_ENTRIES, MAX_FILE_BYTES } from '../media/limits.js';
import { zip, type ZipFile } from './zip.js';

/** `deck.json`, and the pictures and sounds that it uses, each at its address. */
export const deckFiles = ({ deck, media }: Bundle): ZipFile[] => [
  ['deck.json', `${JSON.stringify(deck, null, 2)}\n`],
  ...mediaOf(deck).flatMap((address): ZipFile[] => {
    const blob = media.get(address);
    return blob ? [[address, blob]] : [];
  }),
];

/** Refuses to write a file that could not be imported again. */
export async function toDeckFile(bundle: Bundle): Promise<Blob> {
  const files = deckFiles(bundle);
  const unpacked = new Blob(files.map(([, content]) => content));
  if (files.length <= MAX_ARCHIVE_ENTRIES && unpacked.size <= MAX_FILE_BYTES) {
    const packed = await zip(files);
    if (packed.size <= MAX_FILE_BYTES) return packed;
  }
  throw new Problem('deckFileTooLarge', MAX_ARCHIVE_ENTRIES);
}
