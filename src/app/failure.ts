import { explain } from '../../components/common/strings/problems.js';
import { Problem, type Cause } from '../deck/problem.js';
import type { AppStrings } from './strings/en.js';

export const explainCause = (cause: Cause, strings: AppStrings): string =>
  explain({ cause }, strings.lang.slice(0, 2));

/** Whatever went wrong, in a sentence for the user. */
export function explainFailure(error: unknown, strings: AppStrings): string {
  if (error instanceof Problem) return explainCause(error.cause, strings);
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  return name === 'QuotaExceededError' ? strings.diskFull : strings.failed(message || name);
}
