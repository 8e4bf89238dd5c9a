import type { RaceRequest } from './context.js';
import type { RaceView, RoundReport } from './view.js';

export interface RaceEventMap {
  'race-start': CustomEvent<{ readonly round: number; readonly resumed: boolean }>;
  'race-change': CustomEvent<Pick<RaceView, 'phase' | 'players'>>;
  'race-end': CustomEvent<RoundReport>;
  'race-error': CustomEvent<{ readonly message: string }>;
  'race-request': CustomEvent<RaceRequest>;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- This merges the two maps.
  interface GlobalEventHandlersEventMap extends RaceEventMap {}
}
