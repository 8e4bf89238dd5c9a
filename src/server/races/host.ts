import { randomInt } from 'node:crypto';
import { Problem } from '../../deck/problem.js';
import type { Hello } from '../../rules/protocol.js';
import { infoOf, NEW_RACE, type Race } from '../../rules/race/race.js';
import type { HostAction, HostRace, HostUpdate, RaceRefusal } from '../../rules/race/types.js';
import { fits } from '../limits.js';
import { digest, ownerOf } from '../secrets.js';
import type { Handler, Link } from '../sockets/link.js';
import { checked } from '../sockets/messages.js';
import type { World } from '../world.js';
import { VERSION, type StoredRace } from './archive.js';
import { afterCommand } from './commands.js';
import { hostMove, type Act } from './messages.js';
import type { OpenRace, Page } from './open-race.js';

/**
 * The page whose token opened the race. Its actions can be repeated without harm, so their numbers are
 * not stored, and two of its tabs do not get in each other's way.
 */
export class HostPage implements Handler, Page {
  readonly isHost = true;
  readonly fail: Link['fail'];
  readonly #link: Link;
  readonly #race: OpenRace;
  readonly #network: readonly string[];
  #queue: Promise<unknown>;
  #isAdmitted = false;
  #sequence = 0;
  #info?: { readonly of: Race; readonly race: HostRace };

  constructor(link: Link, hello: Hello, race: OpenRace, code: string, network: readonly string[]) {
    this.#link = link;
    this.#race = race;
    this.#network = network;
    this.fail = link.fail;
    race.add(this);
    this.#queue = this.#arrive(hello, code).catch(link.fail);
  }

  receive(sent: unknown): Promise<unknown> {
    const move = checked(hostMove, sent);
    const job = () => (this.#isAdmitted ? this.#command(move) : undefined);
    return (this.#queue = this.#queue.then(job));
  }

  leave(): void {
    this.#race.remove(this);
  }

  show(): void {
    if (this.#isAdmitted) this.#link.update(this.#update);
  }

  readonly #update = (): HostUpdate => {
    const { classroom, time } = this.#race;
    const { race, revision, pin } = classroom.stored;
    const { locked, options } = race;
    if (this.#info?.of !== race)
      this.#info = {
        of: race,
        race: { pin, locked, options, network: this.#network, ...infoOf(race) },
      };
    return {
      type: 'update',
      revision,
      sequence: this.#sequence,
      time,
      race: this.#info.race,
      players: classroom.racers,
      report: classroom.ending?.report,
    };
  };

  async #arrive({ token, opens }: Hello, code: string) {
    const { entries, key, ready } = this.#race;
    const host = digest(token);
    await ready;
    await entries.change(key, (stored, world) => {
      if (!stored && !opens) throw new Problem('raceClosed');
      if (!stored) return this.#newRace(code, host, world);
      if (stored.host !== host) throw new Problem('raceHosted');
      return { ...stored, touched: world.now };
    });
    this.#isAdmitted = true;
    this.show();
  }

  /** The store refuses a PIN that another race has, and this is then asked again. */
  async #newRace(code: string, host: string, { now }: World): Promise<StoredRace> {
    const { store, limits } = this.#race.entries.services;
    const owner = ownerOf(this.#link.sender, store.secret);
    if (this.#link.isPastLimit || !fits((await store.races.usage(owner)).entries, 1, limits.rooms))
      throw new Problem('roomsFull');
    const pin = String(randomInt(100_000, 1_000_000));
    return { version: VERSION, revision: 0, owner, code, pin, host, touched: now, race: NEW_RACE };
  }

  async #command({ sequence, action }: Act<HostAction>) {
    const race = this.#race;
    const { host } = race.classroom.stored;
    let reason: RaceRefusal | undefined;
    await race.entries.change(race.key, async (stored, world) => {
      if (stored?.host !== host) throw new Problem('raceClosed');
      const next = await afterCommand(stored, action, race, world);
      reason = typeof next === 'string' ? next : undefined;
      return typeof next === 'string' ? stored : next;
    });
    if (reason) this.#link.send({ type: 'refused', sequence, reason });
    else {
      this.#sequence = sequence;
      this.show();
    }
  }
}
