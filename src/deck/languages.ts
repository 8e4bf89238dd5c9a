/** Each language, with its name for itself. */
export const LANGUAGES = {
  de: 'Deutsch',
  en: 'English',
  es: 'Español',
  fr: 'Français',
  pt: 'Português',
  ar: 'العربية',
  ja: '日本語',
  zh: '简体中文',
};

export type Language = keyof typeof LANGUAGES;

/** The language that a tag such as `pt-BR` asks for, if there is a translation into it. */
export function languageOf(tag: string): Language | undefined {
  const code = tag.toLowerCase().replace(/[-_].*/, '');
  return Object.hasOwn(LANGUAGES, code) ? (code as Language) : undefined;
}

/** Fetches one language. Nothing, for English and for a language that is not offered. */
export type Translate<Strings> = (tag: string) => Promise<Strings | undefined>;

/** A language that is missing here, or a string that is missing in one, fails the type check. */
export const translator =
  <Strings>(
    files: Record<Exclude<Language, 'en'>, () => Promise<{ strings: Strings }>>,
  ): Translate<Strings> =>
  async (tag) => {
    const language = languageOf(tag) ?? 'en';
    return language === 'en' ? undefined : (await files[language]()).strings;
  };
