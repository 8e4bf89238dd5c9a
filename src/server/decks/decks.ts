import pLimit from 'p-limit';
import type { Deck } from '../../deck/deck.js';
import { mediaOf } from '../../deck/media.js';
import { pairName, wordsOf } from '../../deck/pair-name.js';
import { Problem } from '../../deck/problem.js';
import type { HomeworkOptions } from '../../rules/homework.js';
import type { Upload } from '../http/deck-form.js';
import { DAY } from '../limits.js';
import { digest, randomCode, randomName, randomToken } from '../secrets.js';
import type { Services } from '../services.js';
import type { Collection, Entry } from '../stores/store.js';
import { Editions, type Edition } from './editions.js';

/** Published decks are stored, so a change of shape raises this and migrates. */
const VERSION = 1;

/** How many pairs of its earlier editions a deck remembers the words of. */
const MOST_WORDS = 5_000;

const HOUR = DAY / 24;

interface DeckEntry extends Entry {
  readonly version: number;
  /** The digest of its owner's token. */
  readonly token: string;
  /** The name of the file that holds its `Edition`. Unset until its first upload is whole. */
  readonly edition?: string;
}

/** A deck that has been found by its code. */
export interface Published extends DeckEntry {
  readonly key: string;
}

const fileNames = (deck?: Deck) =>
  deck ? mediaOf(deck).map((address) => address.replace('media/', '')) : [];

/** A code that is typed may come in capitals. */
export const keyOf = (code: string): string => digest(code.toLowerCase());

/** Publishes, finds and replaces decks, and removes those that are no longer used. */
export class Decks {
  readonly collection: Collection;

  readonly #services: Services;
  readonly #editions: Editions;
  readonly #sweeping: NodeJS.Timeout;
  /** Or several uploads would each find room for the same bytes. */
  readonly #oneAtATime = pLimit(1);

  constructor(services: Services) {
    this.#services = services;
    this.collection = services.store.decks;
    this.#editions = new Editions(this.collection);
    this.#sweeping = setInterval(() => void this.#sweep(), Math.min(HOUR, services.limits.unused));
    void this.#sweep();
  }

  close(): void {
    clearInterval(this.#sweeping);
  }

  /** Finding a deck is a use of it. */
  async find(code: string): Promise<Published> {
    const key = keyOf(code);
    const entry = await this.#read(key);
    if (!entry?.edition) throw new Problem('homeworkGone');
    // A store that takes no writes can still give out the deck.
    if (this.#expiry - entry.due > DAY) await this.#update(key, entry, {}).catch(() => undefined);
    return { ...entry, key };
  }

  async editionAt(code: string): Promise<Edition> {
    return this.editionOf(await this.find(code));
  }

  async editionOf({ key, edition = '' }: Published): Promise<Edition> {
    const found = await this.#editions.read(key, edition);
    if (found) return found;
    const entry = await this.#read(key);
    if (!entry || entry.edition === edition) throw new Problem('homeworkGone');
    return this.editionOf({ ...entry, key });
  }

  async publish(
    upload: Upload,
    options: HomeworkOptions,
  ): Promise<{ code: string; owner: string }> {
    const [code, owner] = [randomCode(), randomToken()];
    const key = keyOf(code);
    // An upload that breaks off soon goes, with its files.
    const due = this.#services.store.clock.now + HOUR;
    const entry = { version: VERSION, revision: 1, due, owner: '', bytes: 0, token: digest(owner) };
    await this.collection.write(key, entry);
    await this.replace(key, upload, options);
    return { code, owner };
  }

  /** All or nothing. The results stay. */
  replace(key: string, upload: Upload, options: HomeworkOptions): Promise<void> {
    return this.#oneAtATime(async () => {
      const entry = await this.#read(key);
      if (!entry) throw new Problem('homeworkGone');
      const before = entry.edition ? await this.editionOf({ ...entry, key }) : undefined;
      const { deck } = upload;
      const latest = deck.cards.map((card) => [pairName(card), wordsOf(card)] as const);
      const words = [...new Map([...latest, ...(before?.words ?? []), ...latest])];
      const edition: Edition = { deck, options, words: words.slice(0, MOST_WORDS) };
      const [name, text] = [`edition-${randomName()}.json`, new Blob([JSON.stringify(edition)])];

      const bytes = upload.bytes + text.size;
      const used = (await this.collection.usage('')).bytes.total;
      if (used - entry.bytes + bytes > this.#services.limits.publishedBytes)
        throw new Problem('decksFull');
      const old = new Set([entry.edition ?? '', ...fileNames(before?.deck)]);
      const files = new Map([[name, text], ...upload.media]);
      try {
        for (const [file, content] of files)
          if (!old.has(file))
            await this.collection.writeFile(key, file, Buffer.from(await content.arrayBuffer()));
        this.#editions.remember(key, name, edition, text.size);
        await this.#update(key, entry, { edition: name, bytes });
      } finally {
        await this.#removeUnused(key, [...old, ...files.keys()]);
      }
    });
  }

  get #expiry() {
    return this.#services.store.clock.now + this.#services.limits.unused;
  }

  async #read(key: string) {
    const entry = (await this.collection.read(key)) as DeckEntry | undefined;
    if (entry && entry.version > VERSION) throw new Error('A newer server wrote this deck.');
    return entry;
  }

  async #update(key: string, entry: DeckEntry, change: Partial<DeckEntry>): Promise<void> {
    const next = { ...entry, ...change, revision: entry.revision + 1, due: this.#expiry };
    if (await this.collection.write(key, next)) return;
    const found = await this.#read(key);
    if (!found) throw new Problem('homeworkGone');
    if (change.edition) await this.#update(key, found, change);
  }

  /** It goes by what is stored, since a write that seemed to fail may have been stored all the same. */
  async #removeUnused(key: string, files: readonly string[]) {
    const entry = await this.#read(key);
    const edition = entry?.edition ? await this.editionOf({ ...entry, key }) : undefined;
    const used = new Set([entry?.edition, ...fileNames(edition?.deck)]);
    // Together they would be one commit, and every game on the server would wait for it.
    for (const file of files) if (!used.has(file)) await this.collection.removeFile(key, file);
  }

  async #sweep() {
    const { store, log } = this.#services;
    try {
      for (const key of await this.collection.due(store.clock.now)) {
        const entry = await this.collection.read(key);
        if (
          entry &&
          entry.due <= store.clock.now &&
          (await this.collection.remove(key, entry.revision))
        )
          log('expired', { deck: key.slice(0, 8) });
      }
    } catch (error) {
      log('error', { message: String(error) });
    }
  }
}
