import type { Input, Source } from '../source.js';
import type { About } from '../table/table.js';
import { refuseIfNotAList } from './not-a-list.js';

type Open = (text: string, about: About) => Source;

const FIRST_LOOK_BYTES = 12_000_000;

/** The upper half of the code page of Excel's “CSV (MS-DOS)”, which `TextDecoder` does not know. */
const CP850 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00AD±‗¾¶§÷¸°¨·¹³²■\u00A0';

const decode = (bytes: Uint8Array, encoding: string) =>
  encoding === 'cp850'
    ? Array.from(bytes, (byte) => CP850[byte - 128] ?? String.fromCharCode(byte)).join('')
    : new TextDecoder(encoding).decode(bytes);

/** Text in another encoding is all but never valid UTF-8, except for UTF-16, which has zeros. */
function isUtf8(bytes: Uint8Array) {
  try {
    return !new TextDecoder('utf-8', { fatal: true }).decode(bytes).includes('\0');
  } catch {
    return false;
  }
}

/** The detector weighs 700 kB, so it loads only for a file that leaves a doubt. */
async function encodingOf(bytes: Uint8Array) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : (await import('./guess-encoding.js')).guessEncoding(bytes);
}

/** Some programs end a file with zeros, or with the Ctrl+Z of DOS. */
const withoutPadding = (bytes: Uint8Array) =>
  bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0 && byte !== 0x1a) + 1);

async function openBytes(bytes: Uint8Array, about: About, open: Open): Promise<Source> {
  const guessed = await encodingOf(withoutPadding(bytes));
  const textIn = (encoding: string) =>
    decode(encoding.startsWith('utf-16') ? bytes : withoutPadding(bytes), encoding);
  const text = textIn(guessed);
  refuseIfNotAList(text, about.name ?? '');
  const asGuessed = open(text, about);
  return {
    read({ encoding = guessed, ...choices } = {}) {
      const source = encoding === guessed ? asGuessed : open(textIn(encoding), about);
      const reading = source.read(choices);
      return { ...reading, choices: { ...reading.choices, encoding } };
    },
  };
}

/** Opens a file of text, in whatever encoding, with the reader of its format. */
export async function openDecoded(input: Input, about: About, open: Open): Promise<Source> {
  const file = await input.read();
  const named = { name: input.path.split('/').at(-1), ...about };
  const openBlob = async (blob: Blob) =>
    openBytes(new Uint8Array(await blob.arrayBuffer()), named, open);
  // A file that is past the limits shows it in its first part, and is never held in memory whole.
  for (let size = FIRST_LOOK_BYTES; size < file.size; size *= 4) {
    (await openBlob(file.slice(0, size))).read();
  }
  return openBlob(file);
}
