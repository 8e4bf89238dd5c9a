import type { MemoryOptions } from '../../src/rules/memory/types.js';
import { isWholeUpTo, keyword, readKeyword, readNumber, type Written } from '../common/options.js';
import type { ModeSettings } from './modes/options.js';

const MODES = [
  'faceUp',
  'sides',
  'assignment',
  'handIn',
  'players',
  'opponent',
  'layout',
  'order',
  'room',
] as const;

/** Whether an element asks for more than plain solo play. */
export const hasMode = (element: ModeSettings): boolean => MODES.some((mode) => element[mode]);

/** Checks an element's options. Throws a `Problem` that names the attribute at fault. */
export function readOptions(element: {
  pairs?: Written;
  preview?: Written;
  mismatchTime?: Written;
  timeLimit?: Written;
  matched?: Written;
  relaxed?: boolean;
}): MemoryOptions {
  const { mismatchTime } = element;
  readKeyword('matched', element.matched, ['keep', 'remove']);
  return {
    pairs: readNumber('pairs', element.pairs, isWholeUpTo(100)),
    preview: readNumber('preview', element.preview) ?? 0,
    mismatchTime:
      keyword(mismatchTime) === 'tap' ? 'tap' : readNumber('mismatch-time', mismatchTime),
    timeLimit: readNumber('time-limit', element.timeLimit) ?? 0,
    relaxed: !!element.relaxed,
  };
}
