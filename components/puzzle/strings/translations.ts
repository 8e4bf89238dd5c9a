import { translator } from '../../../src/deck/languages.js';
import type { DialogStrings } from './dialogs.js';

/** All that the puzzle says, with the words of the parts that load later. */
export type PuzzleStrings = DialogStrings;

export const translate = translator<PuzzleStrings>({
  ar: () => import('./ar.js'),
  de: () => import('./de.js'),
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
  pt: () => import('./pt.js'),
  zh: () => import('./zh.js'),
});
