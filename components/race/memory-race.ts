import '../common/celebration.define.js';
import { define } from '../common/define.js';
import '../common/logo.define.js';
import { MemoryRace } from './game.js';
import { RacePodium } from './podium.js';
import { RaceRoster } from './roster.js';
import { RaceTrack } from './track.js';

export { raceViewContext } from './context.js';
export type * from './events.js';
export { MemoryRace };

define({
  'memory-race': MemoryRace,
  'race-roster': RaceRoster,
  'race-track': RaceTrack,
  'race-podium': RacePodium,
});

declare global {
  interface HTMLElementTagNameMap {
    'memory-race': MemoryRace;
    'race-roster': RaceRoster;
    'race-track': RaceTrack;
    'race-podium': RacePodium;
  }
}
