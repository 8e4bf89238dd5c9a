import { preference } from '../preferences.js';
import { en, type AppStrings } from './en.js';
import { zh } from './zh.js';

export const STRINGS = { en, zh };

export type Language = keyof typeof STRINGS;

/** The language that the player chose, or else the first of the browser's that the app speaks. */
export function preferredLanguage(): Language {
  const wishes = [preference('language') ?? '', ...navigator.languages];
  const codes = wishes.map((tag) => tag.toLowerCase().split('-')[0] ?? '');
  return codes.find((code): code is Language => Object.hasOwn(STRINGS, code)) ?? 'en';
}

/** For dates: the browser's own region, if it goes with the app's language. */
export const localeOf = ({ lang }: AppStrings): string =>
  navigator.language.startsWith(lang) ? navigator.language : lang;
