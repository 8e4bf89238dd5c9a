import type { ReactiveControllerHost } from 'lit';
import { readDraft } from '../../store/decks.js';
import type { Entry } from '../decks/entry.js';
import { matcher, searchable, textsOf } from '../forms/search.js';

/** Finds decks by their titles at once, and by their cards as soon as those have been read. */
export class LibrarySearch {
  readonly #host: ReactiveControllerHost;
  /** The text of each deck's cards, read once a search needs it. */
  readonly #contents = new Map<string, string>();
  #query = '';

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  filter(library: readonly Entry[]): readonly Entry[] {
    if (!this.#query) return library;
    const matches = matcher(this.#query);
    return library.filter(
      ({ id, title }) => matches(searchable([title])) || matches(this.#contents.get(id) ?? ''),
    );
  }

  async find(query: string, library: readonly Entry[]): Promise<void> {
    this.#query = query;
    this.#host.requestUpdate();
    await Promise.all(library.map(({ id }) => this.#read(id)));
    this.#host.requestUpdate();
  }

  async #read(id: string) {
    if (this.#contents.has(id)) return;
    this.#contents.set(id, '');
    const draft = await readDraft(id).catch(() => undefined);
    this.#contents.set(id, searchable(draft?.cards.flatMap(textsOf) ?? []));
  }
}
