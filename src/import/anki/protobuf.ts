/**
 * The values of one field of a protocol buffer, which must be text or a message. Anki keeps two
 * small things in them. Throws a `RangeError` for bytes that are cut short.
 */
export function valuesOf(message: Uint8Array, wanted: number): Uint8Array[] {
  const values: Uint8Array[] = [];
  let at = 0;

  function readNumber() {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = message[at++];
      if (byte === undefined) throw new RangeError();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  while (at < message.length) {
    const key = readNumber();
    const [field, type] = [key >>> 3, key & 7];
    if (type === 0) readNumber();
    else if (type === 2) {
      const length = readNumber();
      if (!(at + length <= message.length)) throw new RangeError();
      if (field === wanted) values.push(message.subarray(at, at + length));
      at += length;
    } else at += type === 1 ? 8 : 4;
  }
  return values;
}

const decoder = new TextDecoder();

export const stringOf = (message: Uint8Array, field: number): string =>
  decoder.decode(valuesOf(message, field)[0]);
