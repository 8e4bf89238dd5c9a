import { strings as memory } from '../../src/locales/compiled/en/memory.js';
import type { ResultStrings } from '../common/result-strings.js';
import type { RoomStrings } from '../common/room/strings.js';
import { commonStrings, type CommonStrings } from '../common/strings.js';
import type { HandInStrings } from './hand-in/strings.js';
import type { ModeStrings } from './modes/strings.js';

export const en = { ...commonStrings, ...memory };

export type Strings = CommonStrings & typeof en;

/** All that the memory game says, with the strings of the parts that load later. */
export type MemoryStrings = Strings & ResultStrings & ModeStrings & RoomStrings & HandInStrings;
