import { translator } from '../../../src/deck/languages.js';
import type { ResultStrings } from '../../common/strings/result.js';
import type { Words } from '../modes/strings.js';
import type { RoomWords } from '../../common/room/strings.js';
import type { Strings } from './en.js';

/** All that the memory game says, with the words of the parts that load later. */
export type MemoryStrings = Strings & ResultStrings & Words & RoomWords;

export const translate = translator<MemoryStrings>({
  ar: () => import('./ar.js'),
  de: () => import('./de.js'),
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
  pt: () => import('./pt.js'),
  zh: () => import('./zh.js'),
});
