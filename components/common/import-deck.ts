import type { Deck } from '../../src/deck/deck.js';
import { readdress } from '../../src/deck/media.js';
import { parseDeck } from '../../src/deck/parse.js';
import { openCsvFile } from '../../src/import/csv/file.js';
import { inputOf, type Skipped, type Source } from '../../src/import/source.js';
import { strings as listProblems } from '../../src/locales/compiled/en/listProblems.js';
import { loadableAddresses } from '../../src/media/addresses.js';
import { emit } from './emit.js';

/** The `detail` of `flipdeck-import`. */
export interface ImportReport {
  readonly skipped: readonly { place: number | string; text?: string; reason: string }[];
}

const TABLE_TYPE = /^text\/(?:csv|tab-separated-values)/;
const OTHER_CONTENT = /^\s*[<{[%]|[^\P{Cc}\s]/u;

function fileNameOf(url: string) {
  const name = /^https?:/.test(url) && new URL(url).pathname.split('/').at(-1);
  // As a query, a name with a stray percent sign decodes without an error.
  return (
    (name && new URLSearchParams(`n=${name.replace(/[+&]/g, encodeURIComponent)}`).get('n')) ||
    'src'
  );
}

/** A table is the usual import, so its reader is in this file, and every other loads on demand. */
async function open(file: Blob, name: string, signal: AbortSignal): Promise<Source> {
  const input = inputOf(file, name);
  const isNamedTable =
    /\.[ct]sv$/i.test(name) || (!name.includes('.') && TABLE_TYPE.test(file.type));
  // A server may answer with a page, JSON or a zip under any name.
  const isTable = isNamedTable && !OTHER_CONTENT.test(await file.slice(0, 100).text());
  if (isTable) return openCsvFile(input);
  return (await import('../../src/import/open.js')).openFiles([input], { signal });
}

/** Most tables have a header to report, so their sentences are here too. The others load on demand. */
async function reasonFor({ cause }: Skipped): Promise<string> {
  const [code, ...values] = cause;
  const sentences = listProblems as Partial<Record<string, (...values: unknown[]) => string>>;
  return (
    sentences[code]?.(...values) ??
    (await import('../../src/locales/problems.js')).describe({ cause })
  );
}

async function reportOf(skipped: readonly Skipped[]): Promise<ImportReport> {
  const lines = skipped.map(async (one) => ({
    place: one.place,
    ...(one.text !== undefined && { text: one.text }),
    reason: await reasonFor(one),
  }));
  return { skipped: await Promise.all(lines) };
}

/** Reads a fetched file that is not JSON, and tells the page what was left out of the deck. */
export async function importDeck(
  file: Blob,
  url: string,
  signal: AbortSignal,
  host: Element,
): Promise<Deck> {
  const source = await open(file, fileNameOf(url), signal);
  signal.throwIfAborted();
  const { deck, media, skipped } = source.read();
  const report = await reportOf(skipped);
  signal.throwIfAborted();
  emit(host, 'flipdeck-import', report);
  return parseDeck(readdress(deck, loadableAddresses(media, host)));
}
