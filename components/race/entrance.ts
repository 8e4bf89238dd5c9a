import type { Entrance } from './view.js';

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** On the server's own machine, pupils need its address in the network. */
export function entranceOf(race: string, [network]: readonly string[]): Entrance {
  const own = new URL('..', race);
  const isOwnMachine = LOOPBACK.test(own.hostname);
  const server = isOwnMachine && network ? new URL(network) : own;
  return {
    link: `${server.href}r/${race.split('/').at(-1) ?? ''}`,
    address: `${server.host}${server.pathname}join`,
    isLocal: isOwnMachine && !network,
  };
}
