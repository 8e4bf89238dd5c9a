import { prefer, preference, type PreferenceName } from '../preferences.js';

export type Choices = Partial<Record<PreferenceName, string>>;

/** Every choice that is stored, for a backup. */
export function allPreferences(): Record<string, string> {
  const names = Object.keys(localStorage).flatMap((key) => /^flipdeck:(.+)/.exec(key)?.[1] ?? []);
  return Object.fromEntries(names.map((name) => [name, preference(name as PreferenceName) ?? '']));
}

/** Takes on a backup's choices, but for those that have been made here. Returns those that it took. */
export function adoptPreferences(choices: Record<string, string>): Choices {
  const entries = Object.entries(choices) as [PreferenceName, string][];
  const missing = entries.filter(([name]) => preference(name) === undefined);
  for (const [name, value] of missing) prefer(name, value);
  return Object.fromEntries(missing);
}
