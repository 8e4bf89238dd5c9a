/* eslint-disable no-control-regex -- Signatures are bytes. */

const PICTURES = {
  jpg: /^\xff\xd8\xff/,
  png: /^\x89PNG\r\n/,
  gif: /^GIF8[79]a/,
  webp: /^RIFF.{4}WEBP/s,
  avif: /^.{4}ftyp(.{4}){0,8}avi[fs]/s,
  heic: /^.{4}ftyp(hei[cx]|hev[cx]|m[is]f1)/s,
  bmp: /^BM.{4}\0{4}/s,
  tiff: /^(II\*\0|MM\0\*)/,
  ico: /^\0\0\x01\0[^\0]\0/,
  jxl: /^\0\0\0\x0cJXL /,
  svg: /^(\xef\xbb\xbf)?\s*(?=<(\?xml|!--|!DOCTYPE svg|svg))(?!.*<html).*<svg[\s>]/s,
};

const SOUNDS = {
  wav: /^RIFF.{4}WAVE/s,
  flac: /^(ID3.*)?fLaC/s,
  ogg: /^OggS\0/,
  weba: /^\x1a\x45\xdf\xa3/,
  m4a: /^.{4}ftyp/s,
  // A frame's first two bytes also begin Russian words, but text has no control bytes.
  aac: /^\xff[\xf0\xf1\xf8\xf9].*[\0-\x08]/s,
  mp3: /^(ID3[\x02-\x04]|\0*\xff[\xe2-\xe5\xf2-\xf5\xfa-\xfd].*[\0-\x08])/s,
};

export type PictureFormat = keyof typeof PICTURES;
export type SoundFormat = keyof typeof SOUNDS;

/** Bytes as a string of one character each, for patterns to search. */
export function spell(bytes: Uint8Array): string {
  let text = '';
  for (const byte of bytes) text += String.fromCharCode(byte);
  return text;
}

export const HEAD_BYTES = 4096;

export const headIn = (bytes: Uint8Array): string => spell(bytes.subarray(0, HEAD_BYTES));

/** Enough of a file's start to tell its format. A slice costs a trip to another process. */
export async function headOf(file: Blob): Promise<string> {
  const start = file.size > 16 * HEAD_BYTES ? file.slice(0, HEAD_BYTES) : file;
  return headIn(new Uint8Array(await start.arrayBuffer()));
}

/** The name of the first pattern that fits. */
export const recognise = <Name extends string>(patterns: Record<Name, RegExp>, text: string) =>
  (Object.keys(patterns) as Name[]).find((name) => patterns[name].test(text));

export const pictureFormatOf = (head: string): PictureFormat | undefined =>
  recognise(PICTURES, head);

/** A video in the same container passes too. */
export const soundFormatOf = (head: string): SoundFormat | undefined =>
  pictureFormatOf(head) ? undefined : recognise(SOUNDS, head);
