const LANGUAGES = `af ar bg bn ca cs cy da de el en eo es et eu fa fi fr ga grc he hi hr hu id is it
  ja ko la lt lv ms nl no pl pt ro ru sk sl sq sr sv sw ta th tr uk ur vi yue zh`.split(/\s+/);

/** The languages in which all the others are recognised. Each is also recognised in itself. */
const READERS = 'en de fr es it pt nl pl cs sv da tr ru uk ar ja ko zh zh-Hant'.split(' ');

/** Everyday names that the browser's own lists lack. */
const NICKNAMES = {
  de: ['德文'],
  en: ['英文'],
  es: ['西班牙文', 'castellano'],
  fr: ['法文'],
  ja: ['日文'],
  ko: ['韩文'],
  ru: ['俄文'],
  zh: ['汉语', '漢語', 'mandarin'],
};

function listNames() {
  const namesIn = (reader: string, languages: string[]) => {
    const names = new Intl.DisplayNames(reader, { type: 'language', fallback: 'none' });
    return languages.map((tag) => [names.of(tag)?.toLowerCase(), tag] as const);
  };
  return new Map([
    ...LANGUAGES.flatMap((tag) => namesIn(tag, [tag])),
    ...READERS.flatMap((reader) => namesIn(reader, LANGUAGES)),
    ...Object.entries(NICKNAMES).flatMap(([tag, names]) =>
      names.map((name) => [name, tag] as const),
    ),
  ]);
}

let tags: ReturnType<typeof listNames> | undefined;

/** The tag for “Englisch” or “EN”. A code counts only in capitals, since “it” and “es” are words. */
export function languageNamed(name: string): string | undefined {
  const lower = name.toLowerCase();
  if (name === name.toUpperCase() && LANGUAGES.includes(lower)) return lower;
  return (tags ??= listNames()).get(lower);
}
