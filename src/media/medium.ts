import type { Medium } from './bundle.js';
import { pause } from './pause.js';

export const TYPES = {
  jpg: 'image/jpeg',
  png: 'image/png',
  gif: 'image/gif',
  webp: 'image/webp',
  mp3: 'audio/mpeg',
  aac: 'audio/aac',
  m4a: 'audio/mp4',
  ogg: 'audio/ogg',
  weba: 'audio/webm',
  wav: 'audio/wav',
  flac: 'audio/flac',
};

export type Extension = keyof typeof TYPES;

const ADDRESS = new RegExp(`^media/[0-9a-f]{16}\\.(${Object.keys(TYPES).join('|')})$`);

/** The MIME type of a medium's address, and undefined for any other string. */
export function typeOf(address: string): string | undefined {
  const extension = ADDRESS.exec(address)?.[1] as Extension | undefined;
  return extension && TYPES[extension];
}

/** Little enough to hash within a frame. */
const SLICE_BYTES = 1 << 20;

/** Names content by its hash. The medium is a copy, which outlasts the file that it came from. */
export async function mediumOf(
  bytes: Uint8Array<ArrayBuffer>,
  extension: Extension,
): Promise<Medium> {
  let hash: Hash = [0x811c9dc5, 0x27d4eb2f];
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    if (start) await pause();
    hash = absorb(hash, bytes.subarray(start, start + SLICE_BYTES));
  }
  const digits = hash.map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
  return {
    address: `media/${digits}.${extension}`,
    blob: new Blob([bytes], { type: TYPES[extension] }),
  };
}

type Hash = readonly [number, number];

/** A 64-bit multiply-and-shift hash, since plain http has no `crypto.subtle`. */
function absorb([high, low]: Hash, bytes: Uint8Array): Hash {
  for (let index = 0; index < bytes.length; index++) {
    high = Math.imul(high ^ (bytes[index] ?? 0), 0x9e3779b1);
    high ^= high >>> 15;
    low = Math.imul(low ^ high, 0x85ebca6b);
    low ^= low >>> 13;
    high = (high + low) | 0;
  }
  return [high, low];
}
