// A Bloom filter: it tells whether a language has a word, at ten bits a word and 1% of false yeses.
const BITS_PER_WORD = 10;
const PROBES = 7;

function placesOf(word: string, bits: number) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x1000193);
  return Array.from({ length: PROBES }, () => {
    hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + 1;
    return (hash >>> 4) % bits;
  });
}

/** A set of words in few bytes, as base64. */
export function sketchOf(words: readonly string[]): string {
  const bytes = new Uint8Array(Math.ceil((words.length * BITS_PER_WORD) / 8));
  for (const word of words)
    for (const place of placesOf(word, bytes.length * 8))
      bytes[place >> 3] = (bytes[place >> 3] ?? 0) | (1 << (place & 7));
  return btoa(String.fromCharCode(...bytes));
}

/** Tells whether a word is probably one of a sketch's. */
export function readSketch(sketch: string): (word: string) => boolean {
  const bytes = atob(sketch);
  return (word) =>
    placesOf(word, bytes.length * 8).every(
      (place) => bytes.charCodeAt(place >> 3) & (1 << (place & 7)),
    );
}
