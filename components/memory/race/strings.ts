import { strings as handIn } from '../../../src/locales/compiled/en/handIn.js';
import { strings as modes } from '../../../src/locales/compiled/en/modes.js';
import { strings as racer } from '../../../src/locales/compiled/en/racer.js';
import { strings as room } from '../../../src/locales/compiled/en/room.js';
import { withEnglish } from '../../common/strings.js';
import type { Strings } from '../strings.js';

const { yourName, goOnAs } = handIn;
const english = { ...room, ...modes, yourName, goOnAs, ...racer };

export type RacerStrings = typeof english & Strings;

/** The same strings stay the same object, or every card would render anew with each update. */
const known = new WeakMap<Strings, RacerStrings>();

/** The game's strings, with those of a race, which load with it. */
export function withRacerStrings(strings: Strings): RacerStrings {
  let all = known.get(strings);
  if (!all) {
    all = withEnglish(english, strings);
    // A teacher can end a round before its time is up.
    all.lost = all.raceOver;
    known.set(strings, all);
  }
  return all;
}
