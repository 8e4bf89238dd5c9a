import { pause } from '../../media/pause.js';
import type { Job } from '../source.js';

const MILLISECONDS_PER_TASK = 15;

export type Pace = () => Promise<void>;

/** For a long loop to await at each step: it makes room for the page, and ends a cancelled job. */
export function paceOf({ signal }: Job): Pace {
  let began = performance.now();
  return async () => {
    if (performance.now() - began < MILLISECONDS_PER_TASK) return;
    await pause();
    signal?.throwIfAborted();
    began = performance.now();
  };
}
