import { strings as app } from '../locales/compiled/en/app.js';
import { strings as pictureNames } from '../locales/compiled/en/pictureNames.js';
import { strings as sceneNames } from '../locales/compiled/en/sceneNames.js';
import type { ProblemStrings } from '../locales/problems.js';

export const en = { lang: 'en', ...app, pictureNames, sceneNames };

export type AppStrings = typeof en & {
  readonly dir?: 'rtl';
  /** A translation brings these. In English they load with the code that shows them. */
  readonly problems?: Partial<ProblemStrings>;
};
