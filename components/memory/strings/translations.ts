import { translator } from '../../../src/deck/languages.js';
import type { ResultStrings } from '../../common/strings/result.js';
import type { Words } from '../modes/strings.js';
import type { RoomWords } from '../room/strings.js';
import type { Strings } from './en.js';

/** All that the memory game says, with the words of the parts that load later. */
export type MemoryStrings = Strings & ResultStrings & Words & RoomWords;

export const translate = translator<MemoryStrings>({
  zh: () => import('./zh.js'),
});
