import { chardet } from 'jschardet';
import { ENCODINGS } from './encodings.js';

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

const [CR, LF] = [13, 10];

/** A sign that no Spanish list has. */
const NOT_SPANISH = /[^\s -~áéíóúüñ¿¡‘’“”–…]/iu;

/** In a short list, the detector takes the ñ of Windows-1252 for a Polish ń. */
function isSpanish(bytes: Uint8Array) {
  const text = new TextDecoder('windows-1252').decode(bytes);
  return text.includes('ñ') && !NOT_SPANISH.test(text);
}

const DETECTION = {
  includeEncodings: [...Object.keys(ENCODINGS), ...Object.keys(LABELS)],
  compatNames: false,
};

/** The likeliest encoding of a text that does not say, as a key of `ENCODINGS`. */
export function guessEncoding(bytes: Uint8Array): string {
  if (isSpanish(bytes)) return 'windows-1252';
  // The detector takes lines that end in a bare CR for a sign of Mac Roman, whatever the letters.
  const evenly = bytes.map((byte) => (byte === CR ? LF : byte));
  const name = chardet.detect(evenly, DETECTION).encoding ?? 'utf-8';
  return name === 'cp850' ? name : new TextDecoder(LABELS[name] ?? name).encoding;
}
