import type { Translate } from '../../../src/deck/languages.js';
import type { RoomWords } from '../../common/room/strings.js';
import type { Strings } from './en.js';

/** All that the table says, with the words of a room. */
export type TableStrings = Strings & RoomWords;

export const translate: Translate<TableStrings> = () => Promise.resolve(undefined); // untranslated
