interface Format<Value> {
  parse(text: string): Value;
  stringify(value: Value): string;
}

/**
 * A map in `localStorage`, under keys with one prefix. A write there is done before the page can be
 * closed, and other tabs hear of it. What the browser refuses to store holds until the page closes.
 */
export class StoredMap<Value> {
  readonly #prefix: string;
  readonly #format: Format<Value>;
  readonly #unstored = new Map<string, Value>();

  constructor(prefix: string, format: Format<Value> = JSON) {
    this.#prefix = prefix;
    this.#format = format;
  }

  get(key: string): Value | undefined {
    if (this.#unstored.has(key)) return this.#unstored.get(key);
    try {
      const text = localStorage.getItem(this.#prefix + key);
      return text === null ? undefined : this.#format.parse(text);
    } catch {
      return undefined;
    }
  }

  set(key: string, value: Value): void {
    try {
      localStorage.setItem(this.#prefix + key, this.#format.stringify(value));
      this.#unstored.delete(key);
    } catch {
      this.#unstored.set(key, value);
    }
  }

  delete(key: string): void {
    this.#unstored.delete(key);
    if (this.#storedKeys().includes(key)) localStorage.removeItem(this.#prefix + key);
  }

  isStored(key: string): boolean {
    return !this.#unstored.has(key);
  }

  keys(): string[] {
    return [...new Set([...this.#storedKeys(), ...this.#unstored.keys()])];
  }

  values(): Value[] {
    return this.keys().flatMap((key) => this.get(key) ?? []);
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
