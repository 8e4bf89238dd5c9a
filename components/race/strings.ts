import { strings as race } from '../../src/locales/compiled/en/race.js';
import { strings as room } from '../../src/locales/compiled/en/room.js';
import { commonStrings, type CommonStrings } from '../common/strings.js';

export const en = { ...commonStrings, ...room, ...race };

/** All that the host's screen says. */
export type RaceStrings = CommonStrings & typeof en;
