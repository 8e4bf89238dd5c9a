/* eslint-disable no-control-regex -- Signatures are bytes. */
import { Problem } from '../../deck/problem.js';
import { headOf, pictureFormatOf, recognise, soundFormatOf } from '../../media/signature.js';
import { extensionOf, nameOf } from './path.js';
import { readFile } from './read.js';
import { namedFormat, type Format } from '../formats.js';
import type { Input } from '../source.js';

export type MediumKind = 'image' | 'audio';

/** `json` and `page` may hold a deck. An `archive` is any zip, and so may be a workbook. */
export type Kind = MediumKind | Format['kind'];

export const MEDIA_EXTENSIONS = {
  image: /\.(jpe?g|jfif|png|gif|webp|avif|hei[cf]|bmp|tiff?|svg)\b/i,
  audio: /\.(mp3|m4a|aac|og[ga]|opus|wav|flac|weba)\b/i,
};

const ZIP = /^PK(\x03\x04|\x05\x06|\x07\x08)/;

const FOREIGN_SIGNATURES = {
  isVideo: /^(.{4}ftypqt|RIFF.{4}AVI |FLV\x01|\0\0\x01\xba|\x30\x26\xb2\x75)/s,
  isDocument: /^(%PDF-|\{\\rtf)/,
  isOtherArchive: /^(Rar!\x1a|7z\xbc\xaf|\x1f\x8b\x08|\xfd7zXZ|.{257}ustar[\0 ])/s,
  // Old Excel and Word files share this one, as do new ones with a password.
  isSpreadsheet: /^\xd0\xcf\x11\xe0/,
};

/** For a file whose content says nothing that its name does not say better. */
const FOREIGN_EXTENSIONS = {
  isSpreadsheet: /^(xls|xlsb|numbers)$/,
  isDocument: /^(doc|pptx?|od[tp]|pages|pdf)$/,
  isOtherArchive: /^(rar|7z)$/,
  isVideo: /^(mov|m4v|mp4|mkv|avi|wmv)$/,
};

const TEXTS = {
  // A list may begin with `{{c1::`, `[sound:` or `[Lesson 1]`.
  json: /^\s*(\{\s*(["'}]|\w+\s*:|\/\/|$)|\[\s*([[{"]|\]\s*$)|null\s*$)/,
  page: /^\s*(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)?<(!doctype html|html|head|meta|body|script)[\s>]/is,
};

/** The start of a deck, or two rows of a list. */
const CARDS = /"cards"\s*:|^[^<{\n\r][^\n\r]*[,;\t][^\n\r]*[\n\r]+[^\n\r]*[,;\t]/;

/** What a file's name says, which spares reading each of many pictures twice. */
export const namedKindOf = ({ path }: Pick<Input, 'path'>): MediumKind | undefined =>
  recognise(MEDIA_EXTENSIONS, `.${extensionOf(path)}`);

export function mediumKindOf(head: string): MediumKind | undefined {
  if (pictureFormatOf(head)) return 'image';
  return soundFormatOf(head) && 'audio';
}

/** Tells a file's kind by its content. Throws advice for one that cannot be imported. */
export async function kindOf(input: Input): Promise<Kind> {
  const extension = extensionOf(input.path);
  const byName = recognise(FOREIGN_EXTENSIONS, extension);
  const name = nameOf(input.path);
  // Videos are often past the size limit, which is not what is wrong with them.
  const file = await readFile(input).catch((problem: unknown) => {
    throw byName ? new Problem(byName, name) : problem;
  });
  const head = await headOf(file);

  const isNamedZip = extension === 'zip' || !!namedFormat('archive', extension);
  if (isNamedZip && !head) throw new Problem('emptyFile', name);
  const foreign = recognise(FOREIGN_SIGNATURES, head);
  if (isNamedZip && foreign === 'isSpreadsheet') throw new Problem('lockedFile', name);
  if (foreign) throw new Problem(byName ?? foreign, name);
  const medium = mediumKindOf(head);
  if (medium) return medium;

  const kind = ZIP.test(head) ? 'archive' : textKindOf(head, extension);
  // Many programs give the name `.xls` to an xlsx, or to text with tabs.
  if (byName && !(kind && extension === 'xls')) throw new Problem(byName, name);
  // A download that failed often leaves the server's answer under the file's name.
  if (isNamedZip && (kind === 'text' || kind === 'json') && !CARDS.test(head)) {
    throw new Problem('textForArchive', name, (await file.slice(0, 60).text()).trim());
  }
  // A damaged picture is still a picture, and gets the advice for one.
  const likeliest = kind && kind !== 'text' ? kind : (namedKindOf(input) ?? kind);
  if (likeliest) return likeliest;
  throw new Problem(isNamedZip ? 'brokenArchive' : 'unknownFile', name);
}

function textKindOf(head: string, extension: string): Kind | undefined {
  // UTF-16 is full of zeros, and only its mark or its name tells it from binary data.
  const wide = /^(\xff\xfe|\xfe\xff)/.test(head) || /^(csv|tsv|txt)$/.test(extension);
  if (!wide && /[\0-\x08]/.test(head)) return undefined;
  const start = head.replace(/^(\xef\xbb\xbf|\xff\xfe)|\0/g, '');
  if (extension === 'json' && /^\s*[[{]/.test(start)) return 'json';
  return recognise(TEXTS, start) ?? 'text';
}
