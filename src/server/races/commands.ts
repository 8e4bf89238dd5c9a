import { dealRace } from '../../rules/race/deal.js';
import { isRunning } from '../../rules/race/phase.js';
import { ended, started, type Race } from '../../rules/race/race.js';
import { evenTeams, teamsOf } from '../../rules/race/teams.js';
import type { HostAction, RaceRefusal } from '../../rules/race/types.js';
import { randomName, secretRandom } from '../secrets.js';
import { isAlive, type World } from '../world.js';
import { readDeck, withRace, type StoredRace } from './archive.js';
import type { OpenRace } from './open-race.js';

const pupilsOf = ({ seats }: OpenRace, race: Race) =>
  seats.all.filter(({ id }) => !race.dismissed.includes(id));

/** Those who are away are left out, or a team could be of absent pupils alone. */
function withEvenTeams(race: Race, open: OpenRace, world: World): Race {
  const present = pupilsOf(open, race).filter(({ link }) => isAlive(link, world));
  const ids = present.map(({ id }) => id);
  return { ...race, teams: evenTeams(race, ids) };
}

/** Dismisses a pupil. The others keep their teams. */
function without(id: number, race: Race, open: OpenRace): Race {
  const ids = pupilsOf(open, race).map((pupil) => pupil.id);
  if (!ids.includes(id)) return race;
  return { ...race, teams: teamsOf(race, ids), dismissed: [...race.dismissed, id] };
}

async function withNewRound(stored: StoredRace, open: OpenRace, world: World) {
  const { race, deck: file } = stored;
  if (isRunning(race)) return 'phase';
  const deck = file && (await readDeck(open.entries.services.store.races, open.key, file.name));
  if (!deck) return 'deck';
  const deal = dealRace(deck, race.options, secretRandom);
  const next = started(race, randomName(), { ...race.cover, size: deal.total }, world.now);
  return { ...stored, race: withEvenTeams(next, open, world), deal, dealtFrom: file };
}

/** The race after its host's action, which is nothing once it is closed. */
export async function afterCommand(
  stored: StoredRace,
  action: HostAction,
  open: OpenRace,
  world: World,
): Promise<StoredRace | RaceRefusal | undefined> {
  const { race } = stored;
  switch (action.type) {
    case 'start':
      return withNewRound(stored, open, world);
    case 'end':
      return isRunning(race) ? withRace(stored, ended(race, world.now)) : 'phase';
    case 'close':
      return undefined;
    case 'dismiss':
      return withRace(stored, without(action.id, race, open));
    case 'lock':
      return withRace(stored, { ...race, locked: action.locked });
    case 'configure': {
      const next = { ...race, options: action.options };
      return withRace(stored, race.play ? next : withEvenTeams(next, open, world));
    }
  }
}
