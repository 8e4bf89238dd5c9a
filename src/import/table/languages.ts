import { wordsIn } from './evidence.js';

/** They include all of the app's own. */
const LANGUAGES =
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

const isLatin = (name: string) => /^\p{sc=Latin}/u.test(name);

/** Each language under its name in each of them. */
function listNames(inLatin: boolean) {
  const tags = new Map<string, string>();
  for (const reader of [...LANGUAGES, 'zh-Hant']) {
    const names = new Intl.DisplayNames(reader, { type: 'language', fallback: 'none' });
    if (isLatin(names.of('en') ?? '') !== inLatin) continue;
    for (const tag of LANGUAGES) tags.set(keyOf(names.of(tag) ?? tag), tag);
  }

  for (const [tag, names] of Object.entries(NICKNAMES)) {
    for (const name of names.split(' ')) tags.set(keyOf(name), tag);
  }
  return tags;
}

/** Listing the names is slow, so those in Latin letters are listed apart from the others. */
const lists = new Map<boolean, Map<string, string>>();

/** The tag for “Englisch”, “tiếng Anh” or “EN”. */
export function languageNamed(name: string): string | undefined {
  if (LANGUAGES.includes(name.toLowerCase())) return name.toLowerCase();
  const inLatin = isLatin(name);
  const tags = lists.get(inLatin) ?? listNames(inLatin);
  lists.set(inLatin, tags);
  return tags.get(keyOf(name));
}
