import type { IncomingMessage } from 'node:http';

/** The server's whole address as the caller has it, with a slash at its end. */
export function addressOf({ headers }: IncomingMessage, isProxied: boolean): string {
  // Each of several proxies may add its own, after that of the first.
  const forwarded = (name: string) =>
    isProxied ? headers[`x-forwarded-${name}`]?.toString().split(',')[0]?.trim() : undefined;
  const scheme = forwarded('proto') === 'https' ? 'https' : 'http';
  const prefix = forwarded('prefix')?.replace(/\/$/, '') ?? '';
  return `${scheme}://${forwarded('host') ?? headers.host ?? ''}${prefix}/`;
}
