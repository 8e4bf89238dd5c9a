import type { HandInStage } from '../../../src/play/hand-in/view.js';
import { emit } from '../../common/emit.js';

export interface StageRequest {
  readonly stage: HandInStage;
  /** The pupil from now on. */
  readonly name?: string;
}

/** Asks the game around `source` to show another stage of its homework. */
export const goTo = (source: EventTarget, stage: HandInStage, name?: string): void =>
  emit(source, 'flipdeck-stage', { stage, name } satisfies StageRequest);

declare global {
  interface HTMLElementEventMap {
    'flipdeck-stage': CustomEvent<StageRequest>;
  }
}
