import type { PuzzleSessionEvent } from '../../src/play/puzzle.js';
import type { PuzzleRequest } from './context.js';

type GameEvents = {
  [Event in PuzzleSessionEvent as `puzzle-${Event['type']}`]: CustomEvent<Omit<Event, 'type'>>;
};

export interface PuzzleEventMap extends GameEvents {
  'puzzle-error': CustomEvent<{ readonly message: string }>;
  'puzzle-request': CustomEvent<PuzzleRequest>;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- This merges the two maps.
  interface GlobalEventHandlersEventMap extends PuzzleEventMap {}
}
