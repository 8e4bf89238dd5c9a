// What the scripts of the pages that the server writes have in common.
import { translate } from '../../locales/compiled/memory.js';
import { wantedLanguage } from '../preferences.js';

/** What the server has written into the page. */
export const pageData = (): unknown =>
  JSON.parse(document.getElementById('data')?.textContent ?? 'null');

/**
 * Puts the page in this language, or else the one chosen in the app, or else the browser's. Resolves
 * to the game's translation, so that no English shows before it.
 */
export async function adoptPageLanguage(lang = ''): Promise<Awaited<ReturnType<typeof translate>>> {
  const wish = wantedLanguage(lang);
  // The game tries again, and says what is missing.
  const strings = await translate(wish).catch(() => undefined);
  Object.assign(document.documentElement, { lang: wish, dir: strings?.dir ?? 'ltr' });
  return strings;
}
