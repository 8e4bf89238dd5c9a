import { prefer, preference, preferences, type PreferenceName } from '../preferences.js';

export type Choices = Partial<Record<PreferenceName, string>>;

/** Every choice that is stored, for a backup. */
export function allPreferences(): Record<string, string> {
  return Object.fromEntries(preferences.keys().map((name) => [name, preferences.get(name) ?? '']));
}

/** Takes on a backup's choices, but for those that have been made here. Returns those that it took. */
export function adoptPreferences(choices: Record<string, string>): Choices {
  const entries = Object.entries(choices) as [PreferenceName, string][];
  const missing = entries.filter(([name]) => preference(name) === undefined);
  for (const [name, value] of missing) prefer(name, value);
  return Object.fromEntries(missing);
}
