import { headOf, type SoundFormat } from './signature.js';

/** A real MP4 has its index among the first few boxes. */
const MAX_BOXES = 16;
const MAX_INDEX_BYTES = 1 << 20;

/** Whether a container that may hold only sound has a picture track as well. */
export async function hasVideo(file: Blob, format: SoundFormat): Promise<boolean> {
  if (format === 'm4a') return /hdlr.{8}vide/s.test(await indexOf(file));
  if (format === 'weba') return /\x86.V_[A-Z]/s.test(await headOf(file));
  return format === 'ogg' && (await headOf(file)).includes('\x80theora');
}

/** An MP4's `moov` box, which lists its tracks and may follow all of their data. */
async function indexOf(file: Blob): Promise<string> {
  const latin1 = new TextDecoder('latin1');
  const read = (start: number, length: number) => file.slice(start, start + length).arrayBuffer();
  for (let box = 0, at = 0; box < MAX_BOXES && at + 16 <= file.size; box++) {
    const header = new DataView(await read(at, 16));
    const size = header.getUint32(0) === 1 ? Number(header.getBigUint64(8)) : header.getUint32(0);
    if (latin1.decode(header.buffer.slice(4, 8)) === 'moov') {
      return latin1.decode(await read(at, Math.min(size, MAX_INDEX_BYTES)));
    }
    at += size;
  }
  return '';
}
