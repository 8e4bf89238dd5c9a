import { MAX_RACE_PAIRS, MAX_TEAMS } from '../../src/rules/race/limits.js';
import type { RaceOptions } from '../../src/rules/race/types.js';
import { isWholeUpTo, readNumber, type Written } from '../common/options.js';

export interface WrittenOptions {
  readonly pairs?: Written;
  readonly total?: Written;
  readonly timeLimit?: Written;
  readonly teams?: Written;
  readonly names?: boolean;
}

/** Checks an element's options. Throws a `Problem` that names the attribute at fault. */
export const readOptions = (element: WrittenOptions): RaceOptions => ({
  pairs: readNumber('pairs', element.pairs, isWholeUpTo(100)),
  length: readNumber('total', element.total, isWholeUpTo(MAX_RACE_PAIRS)),
  timeLimit: readNumber('time-limit', element.timeLimit) || undefined,
  teams: readNumber('teams', element.teams, isWholeUpTo(MAX_TEAMS)),
  names: element.names || undefined,
});
