import type { Identity } from '../../rules/race/types.js';
import { newSecret } from '../online/seat-token.js';
import { StoredMap } from '../stored-map.js';

const PREFIX = 'flipdeck:racer:';
/** Milliseconds between a visible tab's heartbeats. Only their absence tells of a crash. */
const HEARTBEAT = 5_000;
/** Milliseconds after which no race is left to go back to. */
const LIFETIME = 7 * 24 * 3_600_000;

/** A pupil who has joined from this browser. */
export interface KnownPupil {
  readonly id: string;
  readonly address: string;
  /** The element's `player`. A seat never passes to an element with another. */
  readonly player: string;
  readonly you: Identity;
  readonly tab: 'showing' | 'hidden' | 'closed';
  readonly date: number;
}

const pupils = new StoredMap<KnownPupil>(PREFIX);

/** The seats that this page's games hold, by their keys in the tab's storage. */
const held = new Map<string, RaceSeat>();

/** Without storage, a seat lasts as long as the page. */
function ifStored<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** The latest first. It forgets those that are long gone. */
function knownPupils(): KnownPupil[] {
  const all = pupils.values();
  const isOld = ({ date }: KnownPupil) => Date.now() - date > LIFETIME;
  for (const { id } of all.filter(isOld)) pupils.delete(id);
  return all.filter((one) => !isOld(one)).sort((a, b) => b.date - a.date);
}

const isInUse = ({ id, tab, date }: KnownPupil) =>
  (tab === 'showing' && Date.now() - date < 3 * HEARTBEAT) ||
  [...held.values()].some((seat) => seat.id === id);

/**
 * Which pupil an element is. Each tab is its own, but a new tab goes on as one that was closed, since
 * scanning the code again opens a new tab. One that is only out of sight may or may not be the same person.
 */
export class RaceSeat {
  /** Names the pupil's token. Unset until one of `candidates`, or nobody, is chosen. */
  id?: string;
  readonly candidates: readonly KnownPupil[] = [];

  readonly #address: string;
  readonly #player: string;
  readonly #key: string;
  #you?: Identity;
  #holding?: AbortController;

  constructor(address: string, player: string, firstPlace: number) {
    this.#address = address;
    this.#player = player;
    const keyAt = (place: number) => `${PREFIX}${place}:${address}`;
    let place = firstPlace;
    while (held.has(keyAt(place))) place++;
    this.#key = keyAt(place);
    this.id = ifStored(() => sessionStorage.getItem(this.#key)) ?? undefined;
    if (this.id) return;

    const free = knownPupils().filter(
      (one) => one.address === address && one.player === player && !isInUse(one),
    );
    const closed = free.find(({ tab }) => tab === 'closed');
    if (closed ?? !free.length) this.take(closed);
    else this.candidates = free;
  }

  /** Goes on as that pupil, or else becomes a new one. */
  take(known?: KnownPupil): void {
    const [before, id] = [this.id, known?.id ?? newSecret()];
    this.id = id;
    this.#you = known?.you;
    if (before) pupils.delete(before);
    ifStored(() => sessionStorage.setItem(this.#key, id));
    this.#note();
  }

  /** Who the server says that the pupil is. */
  set you(you: Identity) {
    if (JSON.stringify(you) === JSON.stringify(this.#you)) return;
    this.#you = you;
    this.#note();
  }

  /** While it is held, other tabs can tell how this one stands. */
  set held(isHeld: boolean) {
    if (isHeld === !!this.#holding) return;
    if (!isHeld) {
      this.#note('closed');
      this.yield();
      return;
    }
    held.set(this.#key, this);
    const { signal } = (this.#holding = new AbortController());
    const timer = setInterval(() => document.hidden || this.#note(), HEARTBEAT);
    signal.addEventListener('abort', () => clearInterval(timer));
    // A page that closes is also hidden, before or after.
    let isClosed = false;
    const onChange = ({ type }: Event) => {
      if (type !== 'visibilitychange') isClosed = type === 'pagehide';
      this.#note(isClosed ? 'closed' : undefined);
    };
    for (const type of ['visibilitychange', 'pagehide', 'pageshow'])
      addEventListener(type, onChange, { signal });
    this.#note();
  }

  /** Releases the seat without marking it as closed, since another tab has it now. */
  yield(): void {
    if (held.get(this.#key) === this) held.delete(this.#key);
    this.#holding?.abort();
    this.#holding = undefined;
  }

  #note(tab: KnownPupil['tab'] = document.hidden ? 'hidden' : 'showing') {
    const [id, you, address, player] = [this.id, this.#you, this.#address, this.#player];
    if (!id || !you || !this.#holding) return;
    pupils.set(id, { id, address, player, you, tab, date: Date.now() });
  }
}
