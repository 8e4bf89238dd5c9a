import type { Cause } from './problem.js';
import { en } from './wording/en/index.js';

export type { Option } from './wording/en/decks.js';

/** A sentence for every way in which input can be wrong. */
export type Wording = typeof en;

/** Puts a problem into a sentence, in English unless `wording` has one for it. */
export function describe(
  { cause: [code, ...details] }: { cause: Cause },
  wording?: Partial<Wording>,
): string {
  const sentence = typeof wording?.[code] === 'function' ? wording[code] : en[code];
  return (sentence as (...details: unknown[]) => string)(...details);
}
