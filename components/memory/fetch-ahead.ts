import { loadSaver } from '../../src/play/memory.js';
import type { MemoryAttributes } from './attributes.js';

/**
 * Asks for the code that these options will need, so that it comes beside the deck and the modes, and
 * not a round trip after them. Whoever then uses it says if it has failed.
 */
export function fetchAhead({ persist, handIn, room }: MemoryAttributes): void {
  void Promise.allSettled([
    persist && loadSaver().then((saver) => saver.openStorage()),
    handIn && import('./hand-in/hand-in.js'),
    room && import('./room/online.js'),
  ]);
}
