import type { Deck, Face } from '../deck/deck.js';

/** Mail and messaging programs begin to cut addresses that are longer than this. */
export const MAX_LINK_LENGTH = 8_000;

const shortly = (face?: Face) => (face?.text && Object.keys(face).length === 1 ? face.text : face);

/** A text deck as part of an address: its JSON, compressed with zlib, in URL-safe base64. */
export async function packDeck(deck: Deck): Promise<string> {
  const cards = deck.cards.map((card) => ({
    ...card,
    face: shortly(card.face),
    match: shortly(card.match),
  }));
  const json = new Blob([JSON.stringify({ ...deck, cards })]);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream('deflate')));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}
