import { translate as translateApp } from '../locales/compiled/app.js';
import { translate as translateGame } from '../locales/compiled/memory.js';
import { translate as translateProblems } from '../locales/compiled/problems.js';
import { baseOf, languageOf } from '../locales/languages.js';
import { HAS_WORKER } from './offline/scope.js';
import { wantedLanguage } from './preferences.js';
import { en, type AppStrings } from './strings.js';

async function translate(tag: string): Promise<AppStrings> {
  const [app, problems] = await Promise.all([
    translateApp(tag),
    translateProblems(tag),
    // The game fetches its own strings, and would show English until they came.
    translateGame(tag),
  ]);
  return app ? { ...en, ...app, problems } : en;
}

/** Handing out a file in this language must work offline too. */
async function keepForExports(language = 'en') {
  if (!HAS_WORKER || language === 'en') return;
  (await import('./offline/keep.js')).keepOffline([`standalone/languages/${language}.js`]);
}

/**
 * Puts the page in the language that the player chose, or else the first of the browser's that the app speaks.
 * If that cannot be fetched, the page stays in the `present` language, and the failure is reported.
 */
export async function adoptLanguage(present: AppStrings = en): Promise<AppStrings> {
  const wish = wantedLanguage();
  let strings = present;
  try {
    strings = await translate(wish);
    keepForExports(languageOf(wish)).catch(() => undefined);
  } catch (error) {
    reportError(error);
  }
  Object.assign(document.documentElement, { lang: strings.lang, dir: strings.dir ?? 'ltr' });
  return strings;
}

/** For dates: the browser's own region, if it goes with the app's language, and the digits of the clock. */
export const localeOf = ({ lang }: AppStrings): Intl.Locale =>
  new Intl.Locale(baseOf(navigator.language) === baseOf(lang) ? navigator.language : lang, {
    numberingSystem: 'latn',
  });
