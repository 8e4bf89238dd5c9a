import { Problem } from '../deck/problem.js';
import { describe } from '../locales/problems.js';
import { explainFault } from './fault.js';
import type { AppStrings } from './strings.js';

/** Whatever went wrong, in a sentence for the user. It needs every `Problem`'s sentence, so the first screen must not import it. */
export const explainFailure = (error: unknown, strings: AppStrings): string =>
  error instanceof Problem ? describe(error, strings.problems) : explainFault(error, strings);
