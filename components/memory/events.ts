import type { SessionEvent } from '../../src/play/memory.js';
import type { ImportReport } from '../common/import-deck.js';
import type { MemoryRequest } from './context.js';

type GameEvents = {
  [Event in SessionEvent as `memory-${Event['type']}`]: CustomEvent<Omit<Event, 'type'>>;
};

export interface MemoryEventMap extends GameEvents {
  'memory-error': CustomEvent<{ readonly message: string }>;
  'flipdeck-import': CustomEvent<ImportReport>;
  'memory-request': CustomEvent<MemoryRequest>;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- This merges the two maps.
  interface GlobalEventHandlersEventMap extends MemoryEventMap {}
}
