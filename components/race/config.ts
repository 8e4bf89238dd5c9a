import { emojiDeck } from '../../src/deck/emoji.js';
import { cardDecks } from '../common/card-decks.js';
import type { GameConfig } from '../common/game-controller.js';
import {
  DEFAULT_SETTINGS,
  raceSettingsContext,
  raceViewContext,
  type RaceRequest,
  type RaceSettings,
} from './context.js';
import type { HostedRace, RaceStart } from './hosting.js';
import { NO_RACE, type RaceView } from './view.js';

export interface RaceTypes {
  rules: HostedRace;
  start: RaceStart;
  view: RaceView;
  settings: RaceSettings;
  request: RaceRequest;
}

export const config: GameConfig<RaceTypes> = {
  name: 'race',
  decks: cardDecks(emojiDeck),
  translations: () => import('../../src/locales/compiled/race.js'),
  viewContext: raceViewContext,
  settingsContext: raceSettingsContext,
  noGame: NO_RACE,
  defaultSettings: DEFAULT_SETTINGS,
  focus: { board: '.scene', dialog: 'dialog .leave' },
};
