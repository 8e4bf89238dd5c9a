import { translator } from '../../../src/deck/languages.js';
import type { RoomWords } from '../../common/room/strings.js';
import type { Strings } from './en.js';

/** All that the table says, with the words of a room. */
export type TableStrings = Strings & RoomWords;

export const translate = translator<TableStrings>({
  ar: () => import('./ar.js'),
  de: () => import('./de.js'),
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
  pt: () => import('./pt.js'),
  zh: () => import('./zh.js'),
});
