import type { Limits } from './limits.js';
import type { Log } from './log.js';
import type { Store } from './stores/store.js';

/** What every part of the server works with. */
export interface Services {
  readonly store: Store;
  readonly limits: Limits;
  readonly log: Log;
}
