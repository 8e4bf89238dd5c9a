import { translate as translateGame } from '../../../components/memory/strings/translations.js';
import { languageOf, translator } from '../../deck/languages.js';
import { preference } from '../preferences.js';
import { en, type AppStrings, type AppTranslation } from './en.js';

const translate = translator<AppTranslation>({
  ar: () => import('./ar.js'),
  de: () => import('./de.js'),
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
  pt: () => import('./pt.js'),
  zh: () => import('./zh.js'),
});

/**
 * The language that the player chose, or else the first of the browser's that the app speaks.
 * English, if that cannot be fetched.
 */
export async function preferredStrings(): Promise<AppStrings> {
  const wish = [preference('language') ?? '', ...navigator.languages].find(languageOf) ?? '';
  // The game fetches its own words, and would show English until they came.
  const [app] = await Promise.allSettled([translate(wish), translateGame(wish)]);
  return (app.status === 'fulfilled' ? app.value : undefined) ?? en;
}

/** For dates: the browser's own region, if it goes with the app's language. */
export const localeOf = ({ lang }: AppStrings): string =>
  languageOf(navigator.language) === languageOf(lang) ? navigator.language : lang;
