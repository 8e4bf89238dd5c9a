/** The languages that have word decks, as BCP 47 tags. The build writes a file of names for each. */
export const WORD_LANGUAGES = (
  'af ar bg bn ca cs cy da de el en es et eu fa fi fr ga gl he hi hr hu id is it ja ka km ko lt lv ' +
  'ms nb nl pl pt ro ru sk sl sq sr sv sw ta th tr uk ur vi zh zh-TW'
).split(' ');

/** What one language calls each picture, and a note on how to say that. */
export type Names = Partial<Record<string, readonly [word: string, note?: string]>>;

export const namesPath = (language: string): string => `words/names/${language}.json`;

/** Names languages in the language `lang`, as a menu would. */
export function languageNamer(lang: string): (language: string) => string {
  const names = new Intl.DisplayNames([lang, 'en'], { type: 'language' });
  return (language) => {
    const name = names.of(language) ?? language;
    // Georgian has capitals, but no word begins with one.
    return name.replace(/^(?!\p{Script=Georgian})./u, (first) => first.toLocaleUpperCase(lang));
  };
}

/** Each language with its name, in the alphabetical order of the language `lang`. */
export function languagesByName<Tag extends string>(
  languages: readonly Tag[],
  lang: string,
): (readonly [tag: Tag, name: string])[] {
  const nameOf = languageNamer(lang);
  const { compare } = new Intl.Collator(lang);
  return languages.map((tag) => [tag, nameOf(tag)] as const).sort(([, a], [, b]) => compare(a, b));
}
