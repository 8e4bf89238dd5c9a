import { readHtml, type Content } from './html.js';
import { tidy } from './tidy.js';

const SOUND_TAG = /\[sound:([^[\]]+)\]/g;
const MEDIUM_NAME =
  /.\.(?:jpe?g|png|gif|webp|avif|svg|bmp|heic|mp3|m4a|aac|ogg|oga|opus|wav|flac|webm)$/i;

export const isMediumName = (text: string): boolean => MEDIUM_NAME.test(text);

/** Parts a tidy cell's text from the files that its tags name. */
export function contentOf(cell: string, isHtml = false): Content {
  if (!isHtml && !cell.includes('[sound:')) return { text: cell, files: [] };
  const { text, files, alt } = isHtml ? readHtml(cell) : { text: cell, files: [], alt: undefined };
  const sounds = Array.from(text.matchAll(SOUND_TAG), ([, name = '']) => name);
  return { text: tidy(text.replace(SOUND_TAG, ' ')), files: [...files, ...sounds], alt };
}
