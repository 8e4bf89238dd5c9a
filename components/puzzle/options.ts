import type { PuzzleOptions } from '../../src/rules/puzzle/types.js';
import { isWholeUpTo, readKeyword, readNumber, type Written } from '../common/options.js';

/** Checks an element's options. Throws a `Problem` that names the attribute at fault. */
export function readOptions(element: Partial<Record<keyof PuzzleOptions, Written>>): PuzzleOptions {
  const [rows, cols] = (['rows', 'cols'] as const).map((name) =>
    readNumber(name, element[name], isWholeUpTo(12)),
  );
  return {
    rows: rows ?? cols ?? 3,
    cols: cols ?? rows ?? 3,
    mode: readKeyword('mode', element.mode, ['swap', 'slide']),
  };
}
