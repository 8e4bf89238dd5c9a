import type { Store } from './stores/store.js';

/** What an entry's changes depend on, outside the entry. */
export interface World {
  readonly now: number;
  /** When the last outage ended. Game clocks do not count the time of an outage. */
  readonly since: number;
  /** The server processes that are running. */
  readonly peers: ReadonlySet<string>;
}

export const worldOf = ({ clock: { now, since }, peers }: Store): World => ({ now, since, peers });

/** Whether a connection belongs to a server process that is still running. */
export const isAlive = (link: string | undefined, { peers }: World): boolean =>
  !!link && peers.has(link.slice(0, link.indexOf('/')));
