import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

const networkAddresses = () =>
  Object.values(networkInterfaces()).flatMap((all = []) =>
    all.flatMap(({ address, family, internal }) => (family === 'IPv4' && !internal ? address : [])),
  );

/**
 * Where to find the server, for a person at a terminal. A key that the environment gave is not
 * passed here, since a service's output is kept.
 */
export function directions({ address, port }: AddressInfo, key = 'YOUR_KEY'): string {
  const at = (host: string) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  const isEverywhere = ['0.0.0.0', '::'].includes(address);
  const home = at(isEverywhere ? '127.0.0.1' : address);
  const lines = [`Flipdeck is at ${home}`];

  if (['127.0.0.1', '::1'].includes(address))
    lines.push(
      'To reach it from a phone on this network, add --host. In a clone: npm run start:network',
    );
  const shared = isEverywhere ? networkAddresses().map(at) : [];
  for (const one of shared) lines.push(`On a phone on this network, open ${one}`);
  lines.push(`To publish homework, open this, and keep it from pupils: ${home}#/key/${key}`);
  return lines.join('\n');
}
