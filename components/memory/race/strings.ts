import { strings as handIn } from '../../../src/locales/compiled/en/handIn.js';
import { strings as modes } from '../../../src/locales/compiled/en/modes.js';
import { strings as racer } from '../../../src/locales/compiled/en/racer.js';
import { strings as room } from '../../../src/locales/compiled/en/room.js';
import { withEnglish } from '../../common/strings.js';
import type { Strings } from '../strings.js';

const { yourName, goOnAs } = handIn;
const english = { ...room, ...modes, yourName, goOnAs, ...racer };

export type RacerStrings = typeof english & Strings;

/** The game's strings, with those of a race, which load with it. */
export const withRacerStrings = (strings: Strings): RacerStrings => withEnglish(english, strings);
