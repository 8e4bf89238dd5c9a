import {
  configure,
  ZipReader,
  type Entry,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { Problem } from '../../deck/problem.js';
import { MAX_ARCHIVE_ENTRIES, MAX_FILE_BYTES } from '../../media/limits.js';
import { pause } from '../../media/pause.js';
import { Inflater } from './inflater.js';
import { decodeLegacyName } from './legacy-names.js';
import { nameOf } from '../files/path.js';
import { readFile } from '../files/read.js';
import type { Input, Job } from '../source.js';
import { WindowReader } from './window-reader.js';

const STORED = 0;
const DEFLATED = 8;

// Settings hold for every user of zip.js. A smaller `chunkSize` would also slow its writing.
configure({ DecompressionStream: Inflater });

/** Work on bytes in memory never waits for anything, so it must make room for the page. */
const ENTRIES_PER_TASK = 500;
const PIECES_PER_TASK = 4;

/**
 * Lists the files in a zip. Each is unpacked and checked only when it is read.
 * A backup may be of any size, but is held to the limit in how much it grows.
 */
export async function openArchive(
  input: Input,
  { signal }: Job = {},
  { backup = false }: { backup?: boolean } = {},
): Promise<Input[]> {
  const name = nameOf(input.path);
  const archive = await readFile(input, backup ? Infinity : MAX_FILE_BYTES);
  let room = MAX_FILE_BYTES + (backup ? archive.size : 0);

  function fail(error: unknown): never {
    signal?.throwIfAborted();
    throw error instanceof Problem ? error : new Problem('brokenArchive', name);
  }

  const fileOf = (entry: FileEntry): Input => ({
    path: entry.filename.replaceAll('\\', '/').replace(/^(\.?\/)+/, ''),
    size: entry.uncompressedSize,
    read: () => unpack(entry, signal).catch(fail),
  });

  const files: Input[] = [];
  let count = 0;
  try {
    for await (const entry of entriesOf(archive)) {
      signal?.throwIfAborted();
      if (++count > MAX_ARCHIVE_ENTRIES && !backup) {
        throw new Problem('tooManyEntries', name, MAX_ARCHIVE_ENTRIES);
      }
      if (count % ENTRIES_PER_TASK === 0) await pause();
      if (entry.directory || entry.filename.endsWith('\\')) continue;
      if (entry.encrypted) throw new Problem('lockedArchive', name);
      if (![STORED, DEFLATED].includes(entry.compressionMethod)) {
        throw new Problem('oddArchive', name);
      }
      // Entries that share their packed bytes each count in full.
      room -= Math.max(entry.uncompressedSize, entry.compressedSize);
      if (room < 0) throw new Problem('archiveTooLarge', name);
      files.push(fileOf(entry));
    }
  } catch (error) {
    fail(error);
  }
  return files;
}

async function unpack(entry: FileEntry, signal?: AbortSignal): Promise<Blob> {
  const batches: Blob[] = [];
  const pieces: BlobPart[] = [];
  async function write(piece: BlobPart) {
    if (pieces.push(piece) < PIECES_PER_TASK) return;
    batches.push(new Blob(pieces.splice(0)));
    await pause();
  }
  await entry.getData(new WritableStream({ write }), { signal });
  return new Blob([...batches, ...pieces]);
}

/** zip.js stops an entry as it passes its declared size, so those sizes can be trusted. */
const entriesOf = (archive: Blob): AsyncIterable<Entry> =>
  new ZipReader(new WindowReader(archive), {
    useWebWorkers: false,
    checkCrc32: true,
    // Nothing is written to a disk, so no name is unsafe.
    filenameValidation: 'tolerant',
    decodeText: decodeLegacyName,
  }).getEntriesGenerator();
