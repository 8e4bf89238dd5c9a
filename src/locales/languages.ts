import { LANGUAGES } from './compiled/languages.js';

/** Pages and browsers often call Norwegian `no`, which stands for Bokmål. */
export const baseOf = (tag: string): string =>
  tag
    .toLowerCase()
    .replace(/[-_].*/, '')
    .replace(/^no$/, 'nb');

/** With the script and the region that it implies. Nothing, for a tag that is malformed. */
function inFull(tag: string) {
  try {
    return new Intl.Locale(tag.replaceAll('_', '-')).maximize();
  } catch {
    return undefined;
  }
}

/**
 * The catalogue that serves a tag: that of its region, or else one in its script, as `zh-TW` is for
 * `zh-HK`, or else that of its base language.
 */
export function languageOf(tag: string): string | undefined {
  // A base language comes before its regions.
  const related = LANGUAGES.filter((language) => baseOf(language) === baseOf(tag));
  if (related.length < 2) return related[0];
  const wanted = inFull(tag);
  const inScript = related.filter((language) => inFull(language)?.script === wanted?.script);
  const inRegion = inScript.find((language) => inFull(language)?.region === wanted?.region);
  return inRegion ?? inScript[0] ?? related[0];
}

/** It lacks the sections that are not translated. */
export type Translation<Strings> = Partial<Strings> & { lang: string; dir?: 'rtl' };

/** Fetches one language. Nothing, for English and for a language that has no catalogue. */
export type Translate<Strings> = (tag: string) => Promise<Translation<Strings> | undefined>;

export const translator =
  <Strings>(files: Record<string, () => Promise<Translation<Strings>>>): Translate<Strings> =>
  async (tag) =>
    files[languageOf(tag) ?? 'en']?.();
