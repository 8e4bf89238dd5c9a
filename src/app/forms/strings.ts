import { strings as forms } from '../../locales/compiled/en/forms.js';
import type { AppStrings } from '../strings.js';
import { addingEnglish, playForms, type PlayFormStrings } from './play-strings.js';

export type FormStrings = PlayFormStrings & typeof forms;

/** The app's strings, with those of every form, including the authors'. */
export const withFormStrings = addingEnglish({ ...playForms, ...forms });

/** Most languages have only what a player sees. */
export const hasFormStrings = (strings: AppStrings): boolean =>
  Object.keys(forms).some((name) => name in strings);
