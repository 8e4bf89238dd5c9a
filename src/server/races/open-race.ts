import { Problem } from '../../deck/problem.js';
import { diff } from '../diff.js';
import { isRunning } from '../../rules/race/phase.js';
import { caughtUp, ended, resumed, ticked, timeOf, type Race } from '../../rules/race/race.js';
import type { Entries, Listener } from '../entries.js';
import { isAlive, worldOf, type World } from '../world.js';
import { withRace, type StoredRace } from './archive.js';
import { Classroom } from './classroom.js';
import { Seats, type Seat } from './seats.js';

/** Milliseconds between notes of a running clock. A server that dies gives back the time since the last. */
const NOTE_EVERY = 5_000;

/** A host's or a pupil's connection. */
export interface Page {
  readonly isHost: boolean;
  /** Sends whatever has changed for it. */
  show(): void;
  fail(error: unknown): void;
}

const unclocked = (race: Race) => ({ ...race, play: race.play && { ...race.play, time: 0 } });

/** A race that has pages on this process. */
export class OpenRace implements Listener<StoredRace> {
  readonly seats: Seats;
  /** Resolves once the race, if there is one, and its pupils are read. */
  readonly ready: Promise<unknown>;
  /** Whether the race is gone, so that its code may be another's by now. */
  isGone = false;

  readonly #pages = new Set<Page>();
  readonly #hosts = new Set<Page>();
  /** The page that has each seat, if it is on this process. */
  readonly #seated = new Map<number, Page>();
  readonly #stop: () => void;
  #stored?: StoredRace;
  #classroom?: Classroom;
  #peers: World['peers'];
  /** Since when it is known which pupils have lost their process. */
  #peersSince: number;
  #hasNewsFor?: 'hosts' | 'all';
  #isUpkeepRunning = false;

  constructor(
    readonly entries: Entries<StoredRace>,
    readonly key: string,
    onClose: () => void,
  ) {
    ({ peers: this.#peers, now: this.#peersSince } = this.world);
    this.seats = new Seats(entries.services.store.races, key, this.#onSeat);
    const stopListening = entries.listen(key, this);
    const watching = this.seats.watch();
    this.#stop = () => {
      stopListening();
      watching.then((stop) => stop()).catch(() => undefined);
      onClose();
    };
    const catchUp = (stored: StoredRace | undefined, { now }: World) =>
      stored && withRace(stored, caughtUp(stored.race, this.seats.all, now));
    this.ready = watching.then(() => this.seats.read()).then(() => entries.change(key, catchUp));
    this.ready.catch((error: unknown) => this.fail(error));
  }

  get world(): World {
    return worldOf(this.entries.services.store);
  }

  /** Throws a `Problem` if there is no such race. */
  get classroom(): Classroom {
    if (!this.#stored) throw new Problem('raceClosed');
    return (this.#classroom ??= new Classroom(this.#stored, this.seats, this.world));
  }

  /** The race's clock. */
  get time(): number {
    const { now, since } = this.entries.services.store.clock;
    return this.#stored ? timeOf(resumed(this.#stored.race, since), now) : 0;
  }

  add(page: Page): void {
    this.#pages.add(page);
    if (page.isHost) this.#hosts.add(page);
  }

  /** From now on the page hears if another takes its seat. */
  seat(id: number, page: Page): void {
    if (this.#pages.has(page)) this.#seated.set(id, page);
  }

  remove(page: Page, id = -1): void {
    this.#hosts.delete(page);
    if (this.#seated.get(id) === page) this.#seated.delete(id);
    if (this.#pages.delete(page) && !this.#pages.size) this.#stop();
  }

  show(stored: StoredRace | undefined, world: World): void {
    const before = this.#stored;
    // With another PIN, it is a new race under the same code.
    if (before && before.pin !== stored?.pin) {
      this.fail(new Problem('raceClosed'));
      return;
    }
    this.#stored = stored;
    if (world.peers !== this.#peers) this.#onPeers(world);
    // A change of the stored clock alone is not sent.
    if (!stored || !diff(before && unclocked(before.race), unclocked(stored.race))) return;
    this.#classroom = undefined;
    for (const page of this.#pages) page.show();
  }

  fail(error: unknown): void {
    this.isGone = error instanceof Problem;
    this.#stored = undefined;
    for (const page of this.#pages) {
      page.fail(error);
      this.remove(page);
    }
  }

  /** Sends the news that has gathered, and does what is due. */
  tick(): void {
    const audience = this.#hasNewsFor;
    this.#hasNewsFor = undefined;
    if (audience) for (const page of audience === 'all' ? this.#pages : this.#hosts) page.show();
    if (this.#isUpkeepRunning || this.#afterUpkeep(this.#stored) === this.#stored) return;
    this.#isUpkeepRunning = true;
    void this.entries
      .change(this.key, (stored) => this.#afterUpkeep(stored), true)
      // The next turn tries again.
      .catch(() => undefined)
      .then(() => (this.#isUpkeepRunning = false));
  }

  readonly #onSeat = (seat: Seat, before?: Seat) => {
    const isEnded = this.#stored?.race.phase === 'ended';
    const { link, run } = before ?? {};
    if (seat.name !== before?.name || (isEnded && seat.run?.flips !== run?.flips)) {
      this.#classroom = undefined;
      this.#hasNewsFor = 'all';
    }
    if (seat.link !== link || seat.run?.found !== run?.found || seat.run?.round !== run?.round) {
      this.#classroom?.noteMove(seat.id);
      this.#hasNewsFor ??= 'hosts';
    }
    if (seat.link !== link) this.#seated.get(seat.id)?.show();
  };

  /** Another process has come or gone, or some of its news was lost. */
  #onPeers({ peers, now }: World) {
    this.#peers = peers;
    this.#peersSince = now;
    this.#classroom = undefined;
    this.#hasNewsFor ??= 'hosts';
    this.seats.read().catch((error: unknown) => this.fail(error));
  }

  /** Keeps the race open while its host is there, notes its clock, and ends it once all are done. */
  #afterUpkeep(stored: StoredRace | undefined) {
    if (!stored || !this.#stored) return stored;
    const { world } = this;
    const { idle, idleEmpty } = this.entries.services.limits;
    const { race, touched } = stored;
    if (this.#hosts.size && world.now - touched > Math.min(idle, idleEmpty) / 3)
      return { ...stored, touched: world.now };
    if (!race.play || !isRunning(race) || race.round !== this.#stored.race.round) return stored;
    if (this.classroom.isAllDone((seat, hasBegun) => this.#isAwaited(seat, hasBegun, world)))
      return withRace(stored, ended(race, world.now));
    const isDue = timeOf(race, world.now) - race.play.time >= NOTE_EVERY;
    return isDue ? withRace(stored, ticked(race, world.now)) : stored;
  }

  /** One who has dropped out of a round has a while to come back, as after a reload. */
  #isAwaited({ link, left = 0 }: Seat, hasBegun: boolean, world: World) {
    if (isAlive(link, world)) return true;
    const goneSince = Math.max(link ? this.#peersSince : left, world.since);
    return hasBegun && world.now - goneSince < this.entries.services.limits.absence;
  }
}
