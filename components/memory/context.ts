import { createContext } from '@lit/context';
import type { Face } from '../../src/deck/deck.js';
import type { SessionRequest, SessionView } from '../../src/play/memory.js';
import { emit } from '../common/emit.js';

export const memoryViewContext = createContext<SessionView>(Symbol.for('flipdeck.memory.view'));

/** The `detail` of a `memory-request` event. `review` puts the result away to show the board, or brings it back. */
export type MemoryRequest =
  SessionRequest | { readonly type: 'review' } | { readonly type: 'listen'; readonly face: Face };

/** Asks the game around `source` to act. */
export const request = (source: EventTarget, detail: MemoryRequest): void =>
  emit(source, 'memory-request', detail);
