import { strings as playForms } from '../../locales/compiled/en/playForms.js';
import type { AppStrings } from '../strings.js';

export { playForms };

export type PlayFormStrings = AppStrings & typeof playForms;

/** Returns a function that adds these English strings to the app's, wherever its language lacks them. */
export function addingEnglish<English extends object>(
  english: English,
): (strings: AppStrings) => AppStrings & English {
  // The same object for as long as the language stays, so that templates can guard on it.
  const merged = new WeakMap<AppStrings, AppStrings & English>();
  return (strings) => {
    const all = merged.get(strings) ?? { ...english, ...strings };
    merged.set(strings, all);
    return all;
  };
}

/** The app's strings, with those of the forms that players fill in, which load with their screens. */
export const withPlayFormStrings = addingEnglish(playForms);
