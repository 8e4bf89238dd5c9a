import { createContext } from '@lit/context';
import type { Theme } from '../../src/deck/deck.js';
import type { HostAction } from '../../src/rules/race/types.js';
import { emit } from '../common/emit.js';
import { en, type RaceStrings } from './strings.js';
import type { RaceView } from './view.js';

export interface RaceSettings {
  readonly strings: RaceStrings;
  readonly theme?: Theme;
}

export const raceViewContext = createContext<RaceView>(Symbol.for('flipdeck.race.view'));
export const raceSettingsContext = createContext<RaceSettings>(
  Symbol.for('flipdeck.race.settings'),
);

export const DEFAULT_SETTINGS: RaceSettings = { strings: en };

/** What lies over the race: the list of pupils, or a question before what cannot be undone. */
export type Sheet =
  { readonly type: 'pupils' | 'end' | 'close' } | { readonly type: 'dismiss'; readonly id: number };

/** The `detail` of a `race-request` event. `show` without a sheet takes the present one away. */
export type RaceRequest =
  | HostAction
  | { readonly type: 'show'; readonly sheet?: Sheet }
  | { readonly type: 'reopen' }
  | { readonly type: 'fullscreen' };

export type Ask = (request: RaceRequest) => void;

/** Asks the race around `source` to act. */
export const request = (source: EventTarget, detail: RaceRequest): void =>
  emit(source, 'race-request', detail);
