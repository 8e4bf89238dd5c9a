import { chardet } from 'jschardet';
import type { Choices, Input, Source } from '../source.js';
import type { About } from './about.js';
import { ENCODINGS } from './encodings.js';
import { readText } from './text.js';
import { refuseImpostor } from './text/impostors.js';

/** The detector's names, where `TextDecoder` has others. */
const LABELS: Partial<Record<string, string>> = {
  ascii: 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'mac-roman': 'macintosh',
  'iso8859-2': 'iso-8859-2',
  big5hkscs: 'big5',
  cp874: 'windows-874',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
  euc_jis_2004: 'euc-jp',
  euc_kr: 'euc-kr',
  shift_jis_2004: 'shift_jis',
};

const DETECTION = {
  includeEncodings: [...Object.keys(ENCODINGS), ...Object.keys(LABELS)],
  compatNames: false,
};

const FIRST_LOOK_BYTES = 12_000_000;

function encodingOf(bytes: Uint8Array) {
  const name = chardet.detect(bytes, DETECTION).encoding ?? 'utf-8';
  // The detector has one name for both byte orders.
  if (name === 'utf-16' && bytes[0] === 0xfe) return 'utf-16be';
  return new TextDecoder(LABELS[name] ?? name).encoding;
}

function openBytes(bytes: Uint8Array, about: About): Source {
  const guessed = encodingOf(bytes);
  const decode = (encoding: string) => new TextDecoder(encoding).decode(bytes);
  refuseImpostor(decode(guessed), about.name ?? '');
  return {
    read({ encoding = guessed, ...choices }: Choices = {}) {
      const reading = readText(decode(encoding), about, choices);
      return { ...reading, choices: { ...reading.choices, encoding } };
    },
  };
}

/** Opens a list that was saved as text, in whatever encoding. */
export async function openTextFile(input: Input, about: About = {}): Promise<Source> {
  const file = await input.read();
  const named = { name: input.path.split('/').at(-1), ...about };
  const open = async (blob: Blob) => openBytes(new Uint8Array(await blob.arrayBuffer()), named);
  // A file that is past the limits shows it in its first part, and is never held in memory whole.
  for (let size = FIRST_LOOK_BYTES; size < file.size; size *= 4) {
    (await open(file.slice(0, size))).read();
  }
  return open(file);
}
