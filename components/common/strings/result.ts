import { withEnglish } from './fallback.js';
import type { CommonStrings } from './en.js';

const en = {
  par: 'Par',
  record: 'New best',
  best: (score: number) => `Best ${score}`,
  stars: (count: number) => `${count} of 3 stars`,
  seconds: (seconds: number) => `${seconds.toFixed(1)} s`,
};

export type ResultStrings = CommonStrings & typeof en;

/** A game's strings, with those that only its result needs and that load with it. */
export const withResultStrings = <Strings extends CommonStrings>(
  strings: Strings,
): Strings & ResultStrings => withEnglish(en, strings);
