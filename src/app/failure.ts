import { Problem } from '../deck/problem.js';
import { describe } from '../deck/wording.js';
import type { AppStrings } from './strings/en.js';

/** Whatever went wrong, in a sentence for the user. */
export function explainFailure(error: unknown, strings: AppStrings): string {
  if (error instanceof Problem) return describe(error, strings.problems);
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  return name === 'QuotaExceededError' ? strings.diskFull : strings.failed(message || name);
}
