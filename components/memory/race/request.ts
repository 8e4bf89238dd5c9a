import type { KnownPupil } from '../../../src/play/race/seat.js';
import { emit } from '../../common/emit.js';

/** `seat` goes on as a known pupil, or else joins as a new one. `reclaim` takes the seat from another tab. */
export type RacerRequest =
  | { readonly type: 'seat'; readonly known?: KnownPupil }
  | { readonly type: 'name'; readonly name: string }
  | { readonly type: 'reclaim' };

export const ask = (source: EventTarget, detail: RacerRequest): void =>
  emit(source, 'flipdeck-racer', detail);

declare global {
  interface HTMLElementEventMap {
    'flipdeck-racer': CustomEvent<RacerRequest>;
  }
}
