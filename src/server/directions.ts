import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

const networkAddresses = () =>
  Object.values(networkInterfaces()).flatMap((all = []) =>
    all.flatMap(({ address, family, internal }) => (family === 'IPv4' && !internal ? address : [])),
  );

const urlOf = (host: string, port: number) =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;

const isEverywhere = (address: string) => ['0.0.0.0', '::'].includes(address);

/** Containers and VPNs seldom have an address of this range, and most routers give one. */
const rank = (address: string) =>
  address.startsWith('192.168.') ? 0 : address.startsWith('172.') ? 2 : 1;

/** The addresses of a server that listens on every network, the likeliest first. */
export const onNetwork = ({ address, port }: AddressInfo): string[] =>
  (isEverywhere(address) ? networkAddresses() : [])
    .sort((a, b) => rank(a) - rank(b))
    .map((host) => urlOf(host, port));

/**
 * Where to find the server, for a person at a terminal. A key that the environment gave is not
 * passed here, since a service's output is kept.
 */
export function directions(listening: AddressInfo, key = 'YOUR_KEY', isProxied = false): string {
  const { address, port } = listening;
  const home = urlOf(isEverywhere(address) ? '127.0.0.1' : address, port);
  if (isProxied)
    return `Flipdeck is at ${home} behind a proxy. To publish homework, open the proxy's address with #/key/${key}`;

  const lines = [`Flipdeck is at ${home}`];
  if (['127.0.0.1', '::1'].includes(address))
    lines.push(
      'To reach it from a phone on this network, add --host. In a clone: npm run start:network',
    );
  for (const one of onNetwork(listening)) lines.push(`On a phone on this network, open ${one}`);
  lines.push(`To publish homework, open this, and keep it from pupils: ${home}#/key/${key}`);
  return lines.join('\n');
}
