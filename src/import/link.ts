import type { Deck } from '../deck/deck.js';
import { mediaOf } from '../deck/media.js';
import { parseDeck } from '../deck/parse.js';
import { Problem } from '../deck/problem.js';

/** Twice what the longest link that the app makes could unpack to, as zlib packs 1,032 to 1 at best. */
const MAX_BYTES = 16_000_000;

async function inflate(packed: string): Promise<unknown> {
  const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
  let size = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((size += chunk.length) > MAX_BYTES) throw new RangeError();
      controller.enqueue(chunk);
    },
  });
  // A stream unpacks each piece whole before the meter sees any of it, so the pieces are small.
  const pieces = new ReadableStream<BufferSource>({
    start(controller) {
      for (const piece of binary.match(/.{1,4096}/gs) ?? []) {
        controller.enqueue(Uint8Array.from(piece, (byte) => byte.charCodeAt(0)));
      }
      controller.close();
    },
  });
  return new Response(
    pieces.pipeThrough(new DecompressionStream('deflate')).pipeThrough(meter),
  ).json();
}

/** Reads the deck that a link carries. Rejects with a `Problem`. */
export async function unpackDeck(packed: string): Promise<Deck> {
  const json = await inflate(packed).catch(() => {
    throw new Problem('brokenLink');
  });
  const deck = parseDeck(json);
  // Loading them would tell a stranger's server who opened the link.
  if (mediaOf(deck).length) throw new Problem('linkWithMedia');
  return deck;
}
