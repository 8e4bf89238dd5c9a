import { wordsIn } from './evidence.js';
import { stemOf, STEMS } from './language-stems.js';

/** They include all of the app's own. */
export const LANGUAGES =
  wordsIn(`af am ar bg bn ca cs cy da de el en eo es et eu fa fi fil fr ga gl grc gu he hi hr
  hu hy id is it ja ka kk km kn ko la lt lv mk ml mn mr ms my ne nl no pa pl pt ro ru si sk sl sq sr
  sv sw ta te th tr uk ur uz vi yue zh zu`);

/** Everyday names, and the native ones that browsers have no list for. */
const NICKNAMES = {
  cy: 'cymraeg',
  de: '德文',
  en: '英文',
  es: '西班牙文 castellano',
  eu: 'euskara',
  fa: 'farsi',
  fil: 'tagalog',
  fr: '法文',
  ga: 'gaeilge',
  gl: 'galego',
  is: 'íslenska',
  ja: '日文',
  ko: '韩文',
  la: 'latina lateinisch',
  ru: '俄文',
  sq: 'shqip',
  zh: '汉语 漢語 mandarin',
};

/** Without case and accents, and without the word for “language” that some names come with. */
const keyOf = (name: string) =>
  name
    .toLowerCase()
    .replace(/^(?:bahasa|język) | (?:язык|мова|jazyk|language)$/, '')
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');

/** The scripts that several languages share, or that one language mixes. */
const SCRIPTS = [/^\p{sc=Latin}/u, /^\p{sc=Cyrillic}/u, /^[\p{sc=Han}\p{sc=Katakana}]/u];
const LATIN = 0;

const scriptOf = (name: string) => SCRIPTS.findIndex((script) => script.test(name));

const BY_NICKNAME = new Map(
  Object.entries(NICKNAMES).flatMap(([tag, names]) =>
    names.split(' ').map((name) => [keyOf(name), tag] as const),
  ),
);

/** The languages under their names in one of them. Listing those is slow, so it waits until it is needed. */
class Reader {
  readonly script: number;
  readonly #names: Intl.DisplayNames;
  #tags?: Map<string, string>;

  constructor(language: string) {
    this.#names = new Intl.DisplayNames(language, { type: 'language', fallback: 'none' });
    this.script = scriptOf(this.#names.of(language) ?? '');
  }

  tagOf(key: string): string | undefined {
    this.#tags ??= new Map(LANGUAGES.map((tag) => [keyOf(this.#names.of(tag) ?? tag), tag]));
    return this.#tags.get(key);
  }
}

/** The likeliest come first. */
const READERS = [...new Set(['en', 'de', 'fr', 'es', ...LANGUAGES, 'zh-Hant'])];
const readers: Reader[] = [];

const mayBeName = (key: string) =>
  scriptOf(key) === LATIN ? STEMS.includes(stemOf(key)) : /^\p{L}/u.test(key);

function lookUp(key: string) {
  const script = scriptOf(key);
  for (const [place, language] of READERS.entries()) {
    const reader = (readers[place] ??= new Reader(language));
    const tag = reader.script === script && reader.tagOf(key);
    if (tag) return tag;
  }
  return undefined;
}

/** The tag for “Englisch”, “tiếng Anh” or “EN”. */
export function languageNamed(name: string): string | undefined {
  if (LANGUAGES.includes(name.toLowerCase())) return name.toLowerCase();
  const key = keyOf(name);
  return BY_NICKNAME.get(key) ?? (mayBeName(key) ? lookUp(key) : undefined);
}
