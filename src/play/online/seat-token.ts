import { RACE_PATH } from '../../rules/protocol.js';

/** The storage keys of the seats that this page's games hold. */
const held = new Set<string>();

const LASTING = 'flipdeck.seats:';
/** A room goes a day after its last move, so a seat that was unused for this long is no more. */
const LIFETIME = 30 * 24 * 3_600_000;

/** 128 random bits. `randomUUID` is missing over plain HTTP. */
export const newSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

const tabKey = (place: number, room: string) => `flipdeck:seat:${place}:${room}`;
const fieldsAt = (key: string) => localStorage.getItem(key)?.split(' ') ?? [];

/**
 * Takes over a secret as version 0.3 stored it: for the tab, and as `SECRET ROOM` under the
 * `persist` key, to which its app added the player's name.
 */
function inherited(room: string, place: number, persist: string) {
  // That version had no races. The tab's secret for one is its host's, which no pupil may take.
  if (RACE_PATH.test(room)) return null;
  const own = tabKey(place, room);
  const ofTab = held.has(own) ? null : sessionStorage.getItem(own);
  if (ofTab) sessionStorage.removeItem(own);
  const key = Object.keys(localStorage).find((key) => {
    const [secret, kept] = fieldsAt(key);
    const isOwn = `${key}:`.startsWith(`flipdeck.seat:${persist}:`) && kept === room;
    return isOwn && (!ofTab || secret === ofTab);
  });
  if (!key) return ofTab;
  const [secret] = fieldsAt(key);
  localStorage.removeItem(key);
  return secret;
}

/**
 * The secret that stands for a seat. Each room has its own, so that no server learns another's, and
 * so has each of the games that one page has in a room.
 */
export class SeatToken {
  readonly value: string;
  readonly #key: string;
  readonly #isLasting: boolean;

  /** With a `persist` key the seat is the browser's, and otherwise the tab's. */
  constructor(room: string, persist: string | undefined, firstPlace: number) {
    const keyAt = (place: number) =>
      persist ? `${LASTING}${place}:${room} ${persist}` : tabKey(place, room);
    let place = firstPlace;
    while (held.has(keyAt(place))) place++;
    this.#key = keyAt(place);
    this.#isLasting = !!persist;
    try {
      const stored = persist
        ? (fieldsAt(this.#key)[0] ?? inherited(room, place, persist))
        : sessionStorage.getItem(this.#key);
      this.value = stored ?? newSecret();
    } catch {
      this.value = newSecret();
    }
    this.keep();
  }

  /** Stores it as used just now, and forgets the seats that are long gone. */
  keep(): void {
    try {
      if (!this.#isLasting) {
        sessionStorage.setItem(this.#key, this.value);
        return;
      }
      for (const key of Object.keys(localStorage)) {
        if (key.startsWith(LASTING) && Date.now() - Number(fieldsAt(key)[1]) > LIFETIME)
          localStorage.removeItem(key);
      }
      localStorage.setItem(this.#key, `${this.value} ${Date.now()}`);
    } catch {
      // Without storage, the seat lasts as long as the page.
    }
  }

  set held(isHeld: boolean) {
    if (isHeld) held.add(this.#key);
    else held.delete(this.#key);
  }
}
