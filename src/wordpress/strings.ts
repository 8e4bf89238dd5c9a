import { languageOf } from '../locales/languages.js';
import type { EditorStrings } from '../../scripts/wordpress/strings.js';

/** The build writes them here. */
declare const EDITOR_STRINGS: Partial<Record<string, EditorStrings>> & { en: EditorStrings };

/** In the author's own language, which need not be the site's. */
export const strings =
  EDITOR_STRINGS[languageOf(document.documentElement.lang) ?? 'en'] ?? EDITOR_STRINGS.en;
