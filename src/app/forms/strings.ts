import { strings as forms } from '../../locales/compiled/en/forms.js';
import type { AppStrings } from '../strings.js';
import { adding, playForms, type PlayFormStrings } from './play-strings.js';

export type FormStrings = PlayFormStrings & typeof forms;

/** With those for making and handing out decks too. */
export const withFormStrings = adding({ ...playForms, ...forms });

/** Most languages have only what a player sees. */
export const hasFormStrings = (strings: AppStrings): boolean =>
  Object.keys(forms).some((name) => name in strings);
