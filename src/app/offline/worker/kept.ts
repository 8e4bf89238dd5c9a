import { openKept, OPTIONAL_ASSETS, PICTURES } from '../optional.js';

/** A file of the build. One that has a hash in its name needs no revision. */
export interface BuiltFile {
  readonly url: string;
  readonly revision: string | null;
}

/** What a file is called in every version of the app. */
const lastingName = (path: string) =>
  path.startsWith(OPTIONAL_ASSETS) ? path.replace(/-[\w-]{8}(?=\.\w+$)/, '') : path;

/** The optional files that have been used. The old and the new version share one cache during an update. */
export class KeptFiles {
  readonly #scope: string;
  /** Where this version keeps each file. Pictures are not listed: they stay through updates as they are. */
  readonly #keys: ReadonlyMap<string, string>;

  constructor(scope: string, files: readonly BuiltFile[]) {
    this.#scope = scope;
    this.#keys = new Map(
      files.map(({ url, revision }) => [url, scope + url + (revision ? `?${revision}` : '')]),
    );
  }

  /** The kept copy, or else the network's, which is then kept. */
  async get(path: string): Promise<Response> {
    const key = this.#keys.get(path) ?? this.#scope + path;
    const cache = await openKept(this.#scope);
    const kept = await cache.match(key, { ignoreVary: true });
    if (kept) return kept;
    // The browser's own cache may hold an earlier version under the same name.
    const response = await fetch(this.#scope + path, {
      cache: key.includes('?') ? 'no-cache' : 'default',
    });
    // Many hosts answer for a missing file with a page.
    const isFile = response.ok && !response.headers.get('content-type')?.startsWith('text/html');
    // On a full disk the file still serves this once.
    if (isFile) await cache.put(key, response.clone()).catch(() => undefined);
    return response;
  }

  /** Fetches this version of all that earlier ones have kept. Rejects if one is out of reach. */
  async renew(): Promise<void> {
    const used = new Set(
      (await (await openKept(this.#scope)).keys()).map(({ url }) => lastingName(this.#pathOf(url))),
    );
    for (const path of this.#keys.keys()) {
      if (used.has(lastingName(path)) && !(await this.get(path)).ok)
        throw new Error(`${path} could not be fetched.`);
    }
  }

  async dropOutdated(): Promise<void> {
    const cache = await openKept(this.#scope);
    for (const { url } of await cache.keys()) {
      const path = this.#pathOf(url);
      if (!path.startsWith(PICTURES) && this.#keys.get(path) !== url) await cache.delete(url);
    }
  }

  #pathOf(url: string) {
    return url.slice(this.#scope.length).replace(/\?.*/, '');
  }
}
