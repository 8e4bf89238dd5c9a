import type { Homework } from '../../rules/homework.js';
import type { Collection } from '../stores/store.js';

/** Of JSON. Some thousand usual decks. */
const KEPT_BYTES = 16_000_000;

export interface Edition extends Homework {
  /** The words of each pair that it has had, by the pair's name, so that an edit leaves results their meaning. */
  readonly words: readonly (readonly [name: string, words: readonly string[]])[];
}

/** Reads each edition once for a whole class. An edit writes a file of a new name, so none goes stale. */
export class Editions {
  readonly #collection: Collection;
  /** The least recently used first. */
  readonly #kept = new Map<string, { edition: Edition; bytes: number }>();
  readonly #reading = new Map<string, Promise<Edition | undefined>>();
  #bytes = 0;

  constructor(collection: Collection) {
    this.#collection = collection;
  }

  async read(key: string, name: string): Promise<Edition | undefined> {
    const path = `${key}/${name}`;
    const kept = this.#kept.get(path);
    if (kept) {
      this.remember(key, name, kept.edition, kept.bytes);
      return kept.edition;
    }
    const reading =
      this.#reading.get(path) ?? this.#load(key, name).finally(() => this.#reading.delete(path));
    this.#reading.set(path, reading);
    return reading;
  }

  remember(key: string, name: string, edition: Edition, bytes: number): void {
    const path = `${key}/${name}`;
    this.#forget(path);
    this.#kept.set(path, { edition, bytes });
    this.#bytes += bytes;
    for (const oldest of this.#kept.keys()) {
      if (this.#bytes <= KEPT_BYTES) break;
      this.#forget(oldest);
    }
  }

  #forget(path: string) {
    this.#bytes -= this.#kept.get(path)?.bytes ?? 0;
    this.#kept.delete(path);
  }

  async #load(key: string, name: string) {
    const content = await this.#collection.readFile(key, name);
    if (!content) return undefined;
    const edition = JSON.parse(content.toString()) as Edition;
    this.remember(key, name, edition, content.length);
    return edition;
  }
}
