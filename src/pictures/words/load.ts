import { INDEXES } from './compiled/indexes.js';
import { WordIndex } from './word-index.js';

/** The languages that have an index. */
export const LANGUAGES: readonly string[] = Object.keys(INDEXES);

/** The language whose index serves a tag such as `de-AT`, if there is one. */
export function indexedLanguage(tag: string | undefined): string | undefined {
  try {
    const { language, script } = new Intl.Locale(tag?.replaceAll('_', '-') ?? '').maximize();
    if (language === 'zh' && script === 'Hant') return 'zh-TW';
    if (language === 'sr' && script === 'Latn') return 'sr-Latn';
    if (language === 'no' || language === 'nn') return 'nb';
    return LANGUAGES.includes(language) && !tag?.startsWith('und') ? language : undefined;
  } catch {
    // A deck's `lang` is any text, and may be no language tag.
    return undefined;
  }
}

/** Under their languages, and under each tag that was asked for: `import()` is too slow to call for every word. */
const loaded = new Map<string | undefined, WordIndex>();

/** Fetches the index for a language tag, once. */
export async function loadIndex(tag: string | undefined): Promise<WordIndex | undefined> {
  if (loaded.has(tag)) return loaded.get(tag);
  const language = indexedLanguage(tag) ?? '';
  const module = await INDEXES[language]?.();
  if (!module) return undefined;
  const index = loaded.get(language) ?? new WordIndex(language, module.text);
  loaded.set(language, index).set(tag, index);
  return index;
}
