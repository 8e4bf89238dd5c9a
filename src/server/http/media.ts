import parseRange from 'range-parser';
import { TYPES } from '../../media/medium.js';
import { headOf, pictureFormatOf, soundFormatOf } from '../../media/signature.js';
import type { Collection } from '../stores/store.js';
import type { Exchange } from './exchange.js';

const SERVED: Partial<Record<string, string>> = {
  ...TYPES,
  avif: 'image/avif',
  bmp: 'image/bmp',
  svg: 'image/svg+xml',
};

/** The names of an entry's other files never fit this. */
const MEDIUM_NAME = /^[\da-f]{32}-(\d{1,8})\.([a-z\d]+)$/;

/** Gives the 32 hexadecimal digits with which a medium's name begins. */
export type NameStem = (medium: Blob) => string | Promise<string>;

/**
 * A name has the size, so that a download is counted before it is read. The bytes decide the type, so
 * that a playlist, which would make browsers call other hosts, gets no name.
 */
export async function nameFor(medium: Blob, stemOf: NameStem): Promise<string | undefined> {
  const head = await headOf(medium);
  const format = pictureFormatOf(head) ?? soundFormatOf(head) ?? '';
  return SERVED[format] && `${await stemOf(medium)}-${medium.size}.${format}`;
}

export async function sendMedium(
  { request, response, reserve }: Exchange,
  collection: Collection,
  key: string,
  name: string,
): Promise<void> {
  const [, size, format = ''] = MEDIUM_NAME.exec(name) ?? [];
  if (size && !reserve(Number(size))) return;
  const content = size && (await collection.readFile(key, name));
  if (!content) return void response.writeHead(404).end();

  // Safari plays a sound only from a server that answers for ranges.
  const ranges = parseRange(content.length, request.headers.range ?? '');
  const [range] = typeof ranges === 'number' ? [] : ranges;
  const body = range ? content.subarray(range.start, range.end + 1) : content;
  response
    .writeHead(range ? 206 : 200, {
      'content-type': SERVED[format],
      'content-length': body.length,
      ...(range && { 'content-range': `bytes ${range.start}-${range.end}/${content.length}` }),
      'accept-ranges': 'bytes',
      'cache-control': 'private, max-age=86400, immutable',
      // A drawing can hold a script. It shows in an <img>, and never opens as a page.
      'content-security-policy':
        "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
      'content-disposition': 'attachment',
      'x-content-type-options': 'nosniff',
    })
    .end(body);
}
