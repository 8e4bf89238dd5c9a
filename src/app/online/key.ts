import { SERVER } from '../links.js';
import { prefer, preference } from '../preferences.js';
import type { OpenScreen } from '../screen.js';
import { ownServer } from './server.js';

/** A server that this device may publish to. */
export interface Access {
  readonly server: string;
  readonly key: string;
}

/** Each key is stored under its server's address, so it is never sent to another server. */
export function access(): Access | undefined {
  return [preference('server') ?? '', ownServer()]
    .map((server) => ({ server, key: preference(`key:${server}`) ?? '' }))
    .find(({ key }) => key);
}

export function keepAccess({ server, key }: Access): void {
  prefer('server', server);
  prefer(`key:${server}`, key);
}

export const forgetAccess = ({ server }: Access): void => prefer(`key:${server}`, '');

/** The key in a link. It may hold any sign, and a browser escapes these few. */
export const keyIn = (link: string): string | undefined =>
  /#\/key\/(\S+)/.exec(link)?.[1]?.replace(/%(22|3C|3E|60)/gi, decodeURIComponent);

/** What a key link gave. It is stored only once its server accepts it, so a wrong one replaces no other. */
let offered: Access | undefined;

export function takeOffered(): Access | undefined {
  const taken = offered;
  offered = undefined;
  return taken;
}

/** In the first download, so that the key leaves the address without waiting for the network. */
export const open: OpenScreen = () => {
  const key = keyIn(location.hash);
  history.replaceState(history.state, '', SERVER);
  if (key) offered = { server: ownServer(), key };
  return SERVER;
};
