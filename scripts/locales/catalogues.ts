import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { checkValues, messageReader, valuesOf, type Message } from './message.js';

export interface Catalogue {
  /** The name of its file. */
  readonly language: string;
  /** What the language calls itself. */
  readonly name: string;
  /** For the `lang` attribute, where it may add a script. */
  readonly tag: string;
  readonly isRtl: boolean;
  /** By path, such as `memory.match`. */
  readonly messages: ReadonlyMap<string, Message>;
}

interface CatalogueFile {
  language?: { name?: string; tag?: string };
}

/** Runs `read`, and has any error say where it arose. */
function at<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw new Error(`${place}: ${(cause as Error).message}`, { cause });
  }
}

function textsOf(group: object, prefix = ''): [path: string, text: string][] {
  return Object.entries(group).flatMap(([key, value]: [string, unknown]) => {
    const path = prefix + key;
    if (key.includes('.')) throw new Error(`${path}: a name cannot hold a full stop`);
    if (typeof value === 'string') return [[path, value]];
    if (value instanceof Object && !Array.isArray(value)) return textsOf(value, `${path}.`);
    throw new Error(`${path}: a message must be text`);
  });
}

type TextInfo = { direction?: string } | undefined;

function runsRightToLeft(language: string) {
  // Node 20 has the property, and later versions have the method.
  const locale = new Intl.Locale(language) as { textInfo?: TextInfo; getTextInfo?: () => TextInfo };
  return (locale.getTextInfo?.() ?? locale.textInfo)?.direction === 'rtl';
}

function readCatalogue(file: string, english?: Catalogue): Catalogue {
  const language = basename(file, '.json');
  const locale = new Intl.Locale(language);
  if (locale.baseName !== language) throw new Error(`the file must be ${locale.baseName}.json`);
  // A game on an English page never looks for a translation, which saves that page a request.
  if (english && locale.language === 'en') throw new Error('English has no regions');
  const { language: about, ...sections } = JSON.parse(readFileSync(file, 'utf8')) as CatalogueFile;
  if (!about?.name) throw new Error('language.name is missing');
  const tag = about.tag ?? language;
  if (new Intl.Locale(tag).maximize().baseName !== locale.maximize().baseName)
    throw new Error(`language.tag: “${tag}” is another language`);

  const readMessage = messageReader(language);
  const messages = new Map<string, Message>();
  for (const [path, text] of textsOf(sections)) {
    // Translation tools write this for a message that is still to do.
    if (!text) continue;
    at(path, () => {
      const message = readMessage(text);
      const source = english ? english.messages.get(path) : message;
      if (!source) throw new Error('English has no such message');
      checkValues(message, valuesOf(source));
      messages.set(path, message);
    });
  }
  return { language, name: about.name, tag, isRtl: runsRightToLeft(language), messages };
}

/** All but English. A base language comes before its regions. */
export const translatedLanguages = (folder = 'src/locales'): string[] =>
  readdirSync(folder)
    .filter((file) => file.endsWith('.json') && file !== 'en.json')
    .map((file) => basename(file, '.json'))
    .sort();

/** Reads and checks the catalogues of a folder. */
export function readCatalogues(folder: string): { english: Catalogue; others: Catalogue[] } {
  const read = (language: string, english?: Catalogue) =>
    at(`${language}.json`, () => readCatalogue(join(folder, `${language}.json`), english));
  const english = read('en');
  return { english, others: translatedLanguages(folder).map((one) => read(one, english)) };
}
