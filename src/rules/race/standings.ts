import type { Racer, TeamStanding } from './types.js';

const byPlace = (a: Racer, b: Racer) =>
  b.found - a.found || (a.time ?? Infinity) - (b.time ?? Infinity) || a.id - b.id;

/** The most pairs first, and of equals whoever had them first. */
export const ranked = <One extends Racer>(racers: readonly One[]): One[] =>
  racers.toSorted(byPlace);

const mean = (numbers: readonly number[]) =>
  numbers.reduce((sum, number) => sum + number, 0) / (numbers.length || 1);

/** The best first. One who has had no board this round does not weigh a team down. */
export function teamStandings(racers: readonly Racer[], teams: number): TeamStanding[] {
  return Array.from({ length: teams }, (_, team) => {
    const members = racers.filter((racer) => racer.team === team);
    const playing = members.filter(({ time }) => time !== undefined);
    return {
      standing: { team, size: members.length, found: mean(playing.map(({ found }) => found)) },
      time: mean(playing.map(({ time = 0 }) => time)),
    };
  })
    .sort((a, b) => b.standing.found - a.standing.found || a.time - b.time)
    .map(({ standing }) => standing);
}
