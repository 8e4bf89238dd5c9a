import { strings as decks } from './compiled/en/deckProblems.js';
import { strings as files } from './compiled/en/fileProblems.js';
import { strings as homework } from './compiled/en/homeworkProblems.js';
import { strings as lists } from './compiled/en/listProblems.js';
import { strings as pictures } from './compiled/en/pictureProblems.js';
import { strings as rooms } from './compiled/en/roomProblems.js';

const en = { ...decks, ...lists, ...files, ...pictures, ...rooms, ...homework };

/** A sentence for every way in which input can be wrong. */
export type ProblemStrings = typeof en;

/** A fault's name, and then the values that its sentence needs. */
export type Cause = {
  [Code in keyof ProblemStrings]: [Code, ...Parameters<ProblemStrings[Code]>];
}[keyof ProblemStrings];

/** The attributes whose wrong values have a sentence. */
export type Option = Parameters<ProblemStrings['option']>[0];

/** Puts a problem into a sentence, in English unless `strings` has one for it. */
export function describe(
  { cause: [code, ...values] }: { cause: Cause },
  strings?: Partial<ProblemStrings>,
): string {
  const sentence = typeof strings?.[code] === 'function' ? strings[code] : en[code];
  return (sentence as (...values: unknown[]) => string)(...values);
}
