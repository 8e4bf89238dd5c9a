import { strings as table } from '../../src/locales/compiled/en/table.js';
import type { RoomStrings } from '../common/room/strings.js';
import { commonStrings, type CommonStrings } from '../common/strings.js';
import type { LogStrings } from './log-strings.js';

export const en = { ...commonStrings, ...table };

export type Strings = CommonStrings & typeof en;

/** All that the table says, with the strings of its log and of a room. */
export type TableStrings = Strings & LogStrings & RoomStrings;
