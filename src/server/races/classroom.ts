import { finishOf, podiumOf, reportOf } from '../../rules/race/results.js';
import { runOf, teamCount } from '../../rules/race/race.js';
import { racerOf, rosterOf } from '../../rules/race/roster.js';
import { isDone } from '../../rules/race/run.js';
import { ranked, teamStandings } from '../../rules/race/standings.js';
import type { Finish, Identity, Racer, RaceReport, TeamStanding } from '../../rules/race/types.js';
import { isAlive, type World } from '../world.js';
import type { StoredRace } from './archive.js';
import type { Seat, Seats } from './seats.js';

interface Ending {
  readonly report: RaceReport;
  readonly podium: readonly number[];
  readonly teams?: readonly TeamStanding[];
}

/**
 * What follows from a race and all its pupils. Each part is worked out once, when it is first asked for,
 * so a new one is made when the race, a name or the pupils change. A move in play needs none.
 */
export class Classroom {
  readonly #seats: Seats;
  readonly #world: World;
  readonly #moved = new Set<number>();
  #roster?: ReadonlyMap<number, Identity>;
  #racers?: readonly Racer[];
  #ending?: Ending;

  constructor(
    readonly stored: StoredRace,
    seats: Seats,
    world: World,
  ) {
    this.#seats = seats;
    this.#world = world;
  }

  get roster(): ReadonlyMap<number, Identity> {
    return (this.#roster ??= rosterOf(this.stored.race, this.#seats.all, this.stored.code));
  }

  /** A racer who has not moved since the last time is the same object. */
  get racers(): readonly Racer[] {
    this.#racers = this.#racers
      ? this.#racers.map((racer) => (this.#moved.has(racer.id) ? this.#racerOf(racer) : racer))
      : Array.from(this.roster.values(), (identity) => this.#racerOf(identity));
    this.#moved.clear();
    return this.#racers;
  }

  /** While the phase is `ended`. */
  get ending(): Ending | undefined {
    const { race, deal, endedAt: at } = this.stored;
    if (this.#ending || !race.play || !deal || !at) return this.#ending;
    const { racers } = this;
    const ranking = ranked(racers).flatMap((racer) => {
      const seat = this.#seats.at(racer.id);
      const run = seat && runOf(race, seat);
      return run ? { racer, run } : [];
    });
    return (this.#ending = {
      report: reportOf(deal, { id: race.play.id, time: race.play.time, at }, ranking),
      podium: podiumOf(ranking.map(({ racer }) => racer)),
      teams: teamCount(race) ? teamStandings(racers, teamCount(race)) : undefined,
    });
  }

  /** For a pupil who has found a pair, come or gone. */
  noteMove(id: number): void {
    this.#moved.add(id);
  }

  finishOf(seat: Seat): Finish | undefined {
    const { race, deal } = this.stored;
    const run = runOf(race, seat);
    const { ending } = this;
    if (!run || !deal || !(ending ?? isDone(deal, run))) return undefined;
    const place = (ending?.podium.indexOf(seat.id) ?? -1) + 1 || undefined;
    return { ...finishOf(deal, run, race.play?.time ?? 0), place, teams: ending?.teams };
  }

  /** Whether someone is done, and nobody is left to wait for. */
  isAllDone(isAwaited: (seat: Seat, hasBegun: boolean) => boolean): boolean {
    const { race, deal } = this.stored;
    let isAnyDone = false;
    for (const id of this.roster.keys()) {
      const seat = this.#seats.at(id);
      const run = seat && runOf(race, seat);
      if (deal && run && isDone(deal, run)) isAnyDone = true;
      else if (seat && isAwaited(seat, !!run)) return false;
    }
    return isAnyDone;
  }

  #racerOf(identity: Identity) {
    const seat = this.#seats.at(identity.id);
    return racerOf(
      identity,
      seat && runOf(this.stored.race, seat),
      !isAlive(seat?.link, this.#world),
    );
  }
}
