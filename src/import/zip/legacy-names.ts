import { recognise } from '../../media/signature.js';

/** The code pages in which Windows writes names into a zip, by the language that it is set to. */
const CODE_PAGES = {
  big5: /^zh-(TW|HK|MO|Hant)/i,
  gbk: /^zh\b/,
  shift_jis: /^ja\b/,
  'euc-kr': /^ko\b/,
  ibm866: /^(ru|uk|be|bg)\b/,
  'windows-874': /^th\b/,
};

/**
 * A zip does not say which code page it uses, and the reader's own is the best guess.
 * Undefined leaves the name to zip.js, which reads UTF-8 and the Western code page.
 */
export function decodeLegacyName(name: Uint8Array, encoding: string): string | undefined {
  const codePage = encoding === 'cp437' ? recognise(CODE_PAGES, navigator.language) : undefined;
  return codePage && new TextDecoder(codePage).decode(name);
}
