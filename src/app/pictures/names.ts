import type { ReactiveControllerHost } from 'lit';
import { indexedLanguage, loadIndex } from '../../pictures/words/load.js';
import type { WordIndex } from '../../pictures/words/word-index.js';

/** The indexes of some languages, for an element that names or searches pictures. The first names them. */
export class PictureNames {
  indexes: readonly WordIndex[] = [];
  /** Set if none could be fetched. */
  failure?: unknown;

  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Offline, those that are on the device will do. */
  async load(tags: readonly (string | undefined)[]): Promise<void> {
    const languages = new Set(tags.flatMap((tag) => indexedLanguage(tag) ?? []));
    const results = await Promise.allSettled(
      [...(languages.size ? languages : ['en'])].map(loadIndex),
    );
    this.indexes = results.flatMap((one) => (one.status === 'fulfilled' ? (one.value ?? []) : []));
    const failed = results.find((one) => one.status === 'rejected');
    this.failure = this.indexes.length ? undefined : failed?.reason;
    this.#host.requestUpdate();
  }

  nameOf(emoji: string): string {
    return this.indexes[0]?.pictures.get(emoji)?.name ?? emoji;
  }
}
