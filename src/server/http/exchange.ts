import type { IncomingMessage, ServerResponse } from 'node:http';

/** One request, and its answer. */
export interface Exchange {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  /** Names the caller's address. */
  readonly sender: string;
  /** Counts so many bytes as in transit until the answer ends. Past the limit it answers 503, and gives false. */
  readonly reserve: (bytes: number) => boolean;
}

/** A method, a path, and what answers them. That gets the path's groups, and may throw a `Problem`. */
export type Route = readonly [
  method: string,
  path: RegExp,
  answer: (exchange: Exchange, ...groups: string[]) => Promise<unknown>,
];

export const pathOf = ({ url = '' }: IncomingMessage): string => url.replace(/\?.*/, '');

export const tokenOf = ({ headers }: IncomingMessage): string =>
  headers.authorization?.replace(/^Bearer +/i, '') ?? '';

export const sendJson = (response: ServerResponse, status: number, body: object): ServerResponse =>
  response
    .writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' })
    .end(JSON.stringify(body));
