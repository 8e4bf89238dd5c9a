import type { IncomingMessage } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Exchange } from './exchange.js';

/** A coding of `Accept-Encoding` whose weight is 0. */
const REFUSED = /[\w-]+\s*;\s*q=0(\.0*)?\s*(,|$)/gi;

export const codingsOf = ({ headers }: IncomingMessage): string =>
  headers['accept-encoding']?.replace(REFUSED, '') ?? '';

/** Sends text that is made on demand, piece by piece and no faster than it is read. */
export async function sendCompressed(
  { request, response }: Exchange,
  type: string,
  pieces: Iterable<string | Buffer>,
): Promise<void> {
  const isGzipped = /\bgzip\b/i.test(codingsOf(request));
  response.writeHead(response.statusCode, {
    'content-type': `${type}; charset=utf-8`,
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
    ...(isGzipped && { 'content-encoding': 'gzip' }),
  });
  await (isGzipped ? pipeline(pieces, createGzip(), response) : pipeline(pieces, response));
}
