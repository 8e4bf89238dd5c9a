import { hash } from '../../deck/random.js';
import { ANIMALS } from './animals.js';
import type { Pupil, Race } from './race.js';
import type { Run } from './run.js';
import { teamsOf } from './teams.js';
import type { Identity, Racer } from './types.js';

/**
 * Who each pupil is, by id, without those who were dismissed. `pupils` are in the order of joining, and
 * `seed` says which animal comes first.
 */
export function rosterOf(
  race: Race,
  pupils: readonly Pupil[],
  seed: string,
): Map<number, Identity> {
  const dismissed = new Set(race.dismissed);
  const ids = pupils.map(({ id }) => id).filter((id) => !dismissed.has(id));
  const teams = teamsOf(race, ids);
  const first = hash(seed);
  const namesakes = new Map<string, number>();
  const roster = new Map<number, Identity>();

  for (const pupil of pupils) {
    const { id } = pupil;
    const animal = ANIMALS[(first + id) % ANIMALS.length] ?? '';
    const name = race.options.names === false || !pupil.name ? undefined : pupil.name;
    // A dismissal frees a name, but changes nobody's nickname.
    if (name && dismissed.has(id)) continue;
    const label = name?.toLowerCase() ?? animal;
    const count = (namesakes.get(label) ?? 0) + 1;
    namesakes.set(label, count);
    if (dismissed.has(id)) continue;
    roster.set(id, { id, animal, name, number: count > 1 ? count : undefined, team: teams[id] });
  }
  return roster;
}

export function racerOf(identity: Identity, run: Run | undefined, away: boolean): Racer {
  const { id, animal, name, number, team } = identity;
  return { id, animal, name, number, team, found: run?.found ?? 0, time: run?.foundAt, away };
}
