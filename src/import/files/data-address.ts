import type { Input } from '../source.js';

/** The file that a `data:` address holds. It is decoded here, since a CSP may forbid `fetch`. */
export function inputOfData(address: string): Input | undefined {
  const header = /^data:([^,;]{0,60})[^,]*,/i.exec(address);
  if (!header) return undefined;
  const [prefix, type = ''] = header;
  const body = address.slice(prefix.length);
  const base64 = /;\s*base64\s*,$/i.test(prefix);
  return {
    path: `data:${type.replace('/', '.')}`,
    size: base64 ? body.length * 0.75 : body.length,
    read: () => Promise.resolve(new Blob([base64 ? fromBase64(unescaped(body)) : unescaped(body)])),
  };
}

/** A bare `%`, as in `width="100%"`, stays as it is. */
const unescaped = (text: string) =>
  text.replace(/(%[\da-f]{2})+/gi, (escapes) => decodeURIComponent(escapes));

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
