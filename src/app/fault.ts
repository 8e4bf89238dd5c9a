import type { AppStrings } from './strings/en.js';

/** An error of the browser's, such as a full disk, in a sentence for the user. */
export function explainFault(error: unknown, strings: AppStrings): string {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  return name === 'QuotaExceededError' ? strings.diskFull : strings.failed(message || name);
}
