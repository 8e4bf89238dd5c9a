import { MAX_FILE_MEGABYTES, type Deck } from '../../src/deck/deck.js';
import { parseDeck } from '../../src/deck/parse.js';
import { Problem } from '../../src/deck/problem.js';

export const parseDeckAt = (input: unknown, base: string): Deck =>
  parseDeck(input, (address) => new URL(address, base).href);

/** Rejects with a `Problem`, whatever goes wrong. */
export async function fetchDeck(
  src: string | URL,
  signal: AbortSignal,
  host: Element,
): Promise<Deck> {
  const name = String(src).slice(0, 200);
  const importers = () => import('./import-deck.js');
  try {
    // Where the address names a file to import, the code for that comes beside it.
    const isArchive = /\b(xlsx|ods|docx|apkg|h5p|zip)\b/.test(name);
    const isOther = isArchive || /\btxt\b/.test(name);
    void Promise.allSettled([
      (isOther || /[ct]sv/.test(name)) && importers(),
      isOther && import('../../src/import/open.js'),
      isArchive && import('../../src/import/files/folder.js'),
      /xlsx/.test(name) && import('../../src/import/xlsx/xlsx.js'),
    ]);
    const response = await fetch(src, { signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);

    const checkSize = (bytes: number) => {
      if (bytes > MAX_FILE_MEGABYTES * 1e6) throw new Problem('fileTooLarge', name);
    };
    checkSize(Number(response.headers.get('content-length')));
    // A compressed or chunked response does not give its size ahead.
    const file = await response.blob();
    checkSize(file.size);

    // Servers name types carelessly, so the content decides.
    if (!/^\s*{\s*"/.test(await file.slice(0, 1000).text())) {
      return await (await importers()).importDeck(file, response.url, signal, host);
    }
    const base = /^(data|blob):/.test(response.url) ? document.baseURI : response.url;
    return parseDeckAt(JSON.parse(await file.text()), base);
  } catch (error) {
    if (error instanceof Problem) throw error;
    const { name: kind, message } = error as Error;
    throw new Problem(kind === 'SyntaxError' ? 'notJson' : 'unreachable', name, message);
  }
}
