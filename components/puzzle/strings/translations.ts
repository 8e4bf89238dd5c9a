import { translator } from '../../../src/deck/languages.js';
import type { DialogStrings } from './dialogs.js';

/** All that the puzzle says, with the words of the parts that load later. */
export type PuzzleStrings = DialogStrings;

export const translate = translator<PuzzleStrings>({
  zh: () => import('./zh.js'),
});
