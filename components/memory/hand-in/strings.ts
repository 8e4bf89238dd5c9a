import { strings as handIn } from '../../../src/locales/compiled/en/handIn.js';
import { withEnglish } from '../../common/strings.js';
import { withModeStrings, type ModeStrings } from '../modes/strings.js';
import type { Strings } from '../strings.js';

export type HandInStrings = typeof handIn;

export const withHandInStrings = (strings: Strings): Strings & ModeStrings & HandInStrings =>
  withEnglish(handIn, withModeStrings(strings));
