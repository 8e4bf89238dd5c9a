/**
 * JSON in `localStorage`, under keys with one prefix. A write there is done before the page can be
 * closed, and other tabs hear of it. What the browser refuses to store holds until the page closes.
 */
export class Shelf<Value> {
  readonly #prefix: string;
  readonly #unstored = new Map<string, Value>();

  constructor(prefix: string) {
    this.#prefix = prefix;
  }

  get(key: string): Value | undefined {
    try {
      const text = localStorage.getItem(this.#prefix + key);
      return this.#unstored.get(key) ?? (text ? (JSON.parse(text) as Value) : undefined);
    } catch {
      return this.#unstored.get(key);
    }
  }

  set(key: string, value: Value): void {
    try {
      localStorage.setItem(this.#prefix + key, JSON.stringify(value));
      this.#unstored.delete(key);
    } catch {
      this.#unstored.set(key, value);
    }
  }

  isStored(key: string): boolean {
    return !this.#unstored.has(key);
  }

  all(): Value[] {
    const keys = new Set([...this.#storedKeys(), ...this.#unstored.keys()]);
    return [...keys].flatMap((key) => this.get(key) ?? []);
  }

  #storedKeys() {
    try {
      return Object.keys(localStorage).flatMap((key) =>
        key.startsWith(this.#prefix) ? key.slice(this.#prefix.length) : [],
      );
    } catch {
      return [];
    }
  }
}
