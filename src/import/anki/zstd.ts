import { Decompress } from 'fzstd';
import { Problem } from '../../deck/problem.js';
import { MAX_FILE_BYTES } from '../../media/limits.js';
import type { Pace } from '../files/pace.js';

/** A piece is unpacked whole, up to 32,000-fold, before the page has its turn. */
const PIECE_BYTES = 1024;
/** Each Blob is a trip to another process, and one of everything would hold up the page. */
const BLOCKS_PER_BLOB = 16;
/** The decoder moves its whole window for each block. Anki's is 2 MB, and zstd's levels reach 8. */
const MAX_WINDOW_BYTES = 1 << 25;

/** How much memory a frame's header asks for. */
function windowOf(bytes: Uint8Array) {
  const [flags = 0, descriptor = 0] = bytes.subarray(4);
  const isOneSegment = flags & 0x20;
  if (!isOneSegment) return 2 ** (10 + (descriptor >> 3));
  const size = bytes.subarray(5, 5 + (1 << (flags >> 6)));
  return size.reduceRight((sum, byte) => 256 * sum + byte, 0);
}

export type Unpack = (packed: Blob) => Promise<Blob>;

/** Unpacks the zstd files of one package, which together are held to the limit. */
export function unpackerOf(name: string, pace: Pace): Unpack {
  let room = MAX_FILE_BYTES;
  return async (packed) => {
    const bytes = new Uint8Array(await packed.arrayBuffer());
    if (bytes[0] !== 0x28) throw new Problem('brokenArchive', name);
    if (windowOf(bytes) > MAX_WINDOW_BYTES) throw new Problem('archiveTooLarge', name);
    const batches: Blob[] = [];
    const blocks: BlobPart[] = [];
    const decoder = new Decompress((block) => {
      if ((room -= block.length) < 0) throw new Problem('archiveTooLarge', name);
      blocks.push(block as Uint8Array<ArrayBuffer>);
      if (blocks.length === BLOCKS_PER_BLOB) batches.push(new Blob(blocks.splice(0)));
    });
    for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
      await pace();
      try {
        const end = start + PIECE_BYTES;
        decoder.push(bytes.subarray(start, end), end >= bytes.length);
      } catch (error) {
        throw error instanceof Problem ? error : new Problem('brokenArchive', name);
      }
    }
    return new Blob([...batches, ...blocks]);
  };
}
