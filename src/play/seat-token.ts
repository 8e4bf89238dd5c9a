/** The storage keys of the seats that this page's games hold. */
const held = new Set<string>();

/** 128 random bits. `randomUUID` is missing over plain HTTP. */
export const newSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

/** This tab's secret for a seat in a room. Two games on one page get a seat each. */
export class SeatToken {
  readonly value: string;
  readonly #key: string;
  readonly #room: string;
  readonly #persist?: string;

  /** With a `persist` key, the seat outlives the tab. */
  constructor(room: string, persist?: string) {
    this.#room = room;
    this.#persist = persist;
    let place = 0;
    while (held.has(`flipdeck:seat:${place}:${room}`)) place++;
    this.#key = `flipdeck:seat:${place}:${room}`;
    try {
      this.value = sessionStorage.getItem(this.#key) ?? newSecret();
      sessionStorage.setItem(this.#key, this.value);
    } catch {
      // Without storage, the seat lasts as long as the page.
      this.value = newSecret();
    }
  }

  /** The secret that an earlier tab left for this room. */
  get former(): string | undefined {
    const [token, room] = this.#lasting((key) => localStorage.getItem(key))?.split(' ') ?? [];
    return room === this.#room ? token : undefined;
  }

  /** Lets a later tab take this seat over. */
  keep(): void {
    this.#lasting((key) => localStorage.setItem(key, `${this.value} ${this.#room}`));
  }

  #lasting<Value>(use: (key: string) => Value) {
    try {
      return this.#persist ? use(`flipdeck.seat:${this.#persist}`) : undefined;
    } catch {
      return undefined;
    }
  }

  set held(isHeld: boolean) {
    if (isHeld) held.add(this.#key);
    else held.delete(this.#key);
  }
}
