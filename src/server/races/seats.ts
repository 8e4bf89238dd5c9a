import { Problem } from '../../deck/problem.js';
import type { Pupil } from '../../rules/race/race.js';
import type { Members } from '../stores/store.js';

/** A pupil's record, which is all that a move stores. */
export interface Seat extends Pupil {
  readonly revision: number;
  /** The digest of its token. */
  readonly token: string;
  /** Its last move that was applied. */
  readonly sequence: number;
  /** Its one connection. That of a process that has died counts for nothing. */
  readonly link?: string;
  /** The revision at which a newly opened page last took it over. */
  readonly claimed: number;
  /** When it last lost a connection. */
  readonly left?: number;
}

/** It has every key from the start: Node copies such an object much faster than one that has gained keys. */
export const newSeat = (id: number, token: string, name: string, link: string): Seat => ({
  id,
  revision: 1,
  token,
  name,
  sequence: 0,
  link,
  claimed: 0,
  left: undefined,
  run: undefined,
});

/** One race's pupils as they are stored, whichever process stored them. */
export class Seats {
  readonly #store: Members;
  readonly #key: string;
  readonly #onChange: (seat: Seat, before?: Seat) => void;
  readonly #byId: (Seat | undefined)[] = [];
  /** The places that this process is storing for newcomers, by their tokens. */
  readonly #adding = new Map<string, { readonly id: number; readonly done: Promise<unknown> }>();

  constructor(store: Members, key: string, onChange: (seat: Seat, before?: Seat) => void) {
    this.#store = store;
    this.#key = key;
    this.#onChange = onChange;
  }

  /** In the order of joining. */
  get all(): Seat[] {
    return this.#byId.filter((seat) => seat !== undefined);
  }

  at(id: number): Seat | undefined {
    return this.#byId[id];
  }

  /** Resolves to what ends the watching. */
  watch(): Promise<() => void> {
    return this.#store.watchMembers(this.#key, (_, seat) => this.#take(seat as Seat));
  }

  async read(): Promise<void> {
    for (const seat of (await this.#store.members(this.#key)).values()) this.#take(seat as Seat);
  }

  /**
   * Gives this token's seat, which `make` makes if there is none. The store gives an id to one process
   * alone, so a limit on ids holds across them all.
   */
  async enter(token: string, make: (id: number) => Seat): Promise<Seat> {
    for (;;) {
      const known = this.#byId.find((seat) => seat?.token === token);
      if (known) return known;
      await (this.#adding.get(token)?.done ?? this.#add(token, make));
    }
  }

  /** `change` is asked again if another connection was quicker. It gives the same seat to store nothing. */
  async change(id: number, change: (seat: Seat) => Seat): Promise<void> {
    for (let seat = this.#byId[id]; seat; seat = this.#byId[id]) {
      const changed = change(seat);
      if (changed === seat) return;
      if (await this.#write({ ...changed, revision: seat.revision + 1 })) return;
    }
  }

  #add(token: string, make: (id: number) => Seat) {
    const taken = new Set(Array.from(this.#adding.values(), ({ id }) => id));
    let id = 0;
    while (this.#byId[id] ?? taken.has(id)) id++;
    const done = this.#write(make(id)).finally(() => this.#adding.delete(token));
    this.#adding.set(token, { id, done });
    return done;
  }

  async #write(seat: Seat) {
    const id = String(seat.id);
    const isStored = await this.#store.writeMember(this.#key, id, seat);
    const stored = isStored ? seat : await this.#store.readMember(this.#key, id);
    if (!stored || stored.revision < seat.revision) throw new Problem('raceClosed');
    this.#take(stored as Seat);
    return isStored;
  }

  #take(seat: Seat) {
    const before = this.#byId[seat.id];
    if (before && before.revision >= seat.revision) return;
    this.#byId[seat.id] = seat;
    this.#onChange(seat, before);
  }
}
