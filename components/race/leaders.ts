import { ranked, teamStandings } from '../../src/rules/race/standings.js';
import type { Racer, TeamStanding } from '../../src/rules/race/types.js';

const MOST_LEADERS = 5;
/** With fewer left unnamed, anyone could work out who is last. */
const FEWEST_UNNAMED = 2;

/** Those whom the projector may rank: some of the better half, and in a class of two nobody. */
export function leadersOf<One extends Racer>(racers: readonly One[]): One[] {
  // A late arrival who has had no board hides nobody.
  const playing = racers.filter(({ time }) => time !== undefined);
  const { length } = playing;
  const most = Math.min(MOST_LEADERS, Math.ceil(length / 2), length - FEWEST_UNNAMED);
  return ranked(playing)
    .slice(0, Math.max(0, most))
    .filter(({ found }) => found);
}

/** The team in front, unless naming it would leave one pupil behind alone. */
export function leadingTeam(racers: readonly Racer[], teams: number): TeamStanding | undefined {
  const [first] = teamStandings(racers, teams);
  const behind = racers.filter(({ team, time }) => team !== first?.team && time !== undefined);
  return first?.found && behind.length >= FEWEST_UNNAMED ? first : undefined;
}
