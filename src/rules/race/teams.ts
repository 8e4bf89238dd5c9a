import { teamCount, type Race } from './race.js';

const smallest = (sizes: readonly number[]) => sizes.indexOf(Math.min(...sizes));

/** The team of each of these pupils, whose ids are in the order of joining. */
export function teamsOf(race: Race, ids: readonly number[]): Race['teams'] {
  const count = teamCount(race);
  if (!count) return {};
  const teams: Record<number, number> = {};
  const sizes = Array<number>(count).fill(0);
  const join = (id: number, team: number) => {
    teams[id] = team;
    sizes[team] = (sizes[team] ?? 0) + 1;
  };
  for (const id of ids) {
    const team = race.teams[id] ?? count;
    if (team < count) join(id, team);
  }
  for (const id of ids) if (!(id in teams)) join(id, smallest(sizes));
  return teams;
}

/** Teams of these pupils that differ by one at most. As few as possible move, and the latest first. */
export function evenTeams(race: Race, ids: readonly number[]): Race['teams'] {
  const count = teamCount(race);
  const most = Math.floor(ids.length / count);
  const sizes = Array<number>(count).fill(0);
  const staying: Record<number, number> = {};
  let larger = ids.length % count;
  for (const [id, team] of Object.entries(teamsOf(race, ids))) {
    const size = sizes[team] ?? 0;
    if (size > most || (size === most && larger-- <= 0)) continue;
    sizes[team] = size + 1;
    staying[Number(id)] = team;
  }
  return teamsOf({ ...race, teams: staying }, ids);
}
