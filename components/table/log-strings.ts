import { strings as tableLog } from '../../src/locales/compiled/en/tableLog.js';
import { withEnglish } from '../common/strings.js';
import type { Strings } from './strings.js';

export type LogStrings = typeof tableLog;

/** The table's strings, with the sentences of its log. */
export const withLogStrings = (strings: Strings): Strings & LogStrings =>
  withEnglish(tableLog, strings);
