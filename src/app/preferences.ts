/** One key each, so that a tab never writes back another tab's stale choice. */
type Name =
  | 'language'
  | 'sound'
  | 'backup'
  | 'name'
  | 'server'
  | 'table'
  | 'table-settings'
  | `${'level' | 'custom' | 'speak'}:${string}`;

/** Choices that could not be stored still hold until the page closes. */
const unstored = new Map<Name, string>();

export function preference(name: Name): string | undefined {
  try {
    return unstored.get(name) ?? localStorage.getItem(`flipdeck:${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function prefer(name: Name, value: string): void {
  try {
    localStorage.setItem(`flipdeck:${name}`, value);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}

/** Every choice that is stored, for a backup. */
export function allPreferences(): Record<string, string> {
  const names = Object.keys(localStorage).flatMap((key) => /^flipdeck:(.+)/.exec(key)?.[1] ?? []);
  return Object.fromEntries(names.map((name) => [name, preference(name as Name) ?? '']));
}

/** Takes on a backup's choices, but for those that have been made here. */
export function adoptPreferences(choices: Record<string, string>): void {
  for (const [name, value] of Object.entries(choices) as [Name, string][]) {
    if (preference(name) === undefined) prefer(name, value);
  }
}
