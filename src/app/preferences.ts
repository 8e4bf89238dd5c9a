/** One key each, so that a tab never writes back another tab's stale choice. */
export type PreferenceName =
  | 'language'
  | 'sound'
  | 'calm'
  | 'players'
  | 'dismissed'
  | 'homework'
  | 'backup'
  | 'little-deck'
  | 'little-photos'
  | 'name'
  | 'server'
  | 'table'
  | 'words'
  | 'table-settings'
  | `${'game' | 'level' | 'speak' | 'purpose' | 'hand-out' | 'print' | 'race' | 'key'}:${string}`;

/** Choices that could not be stored still hold until the page closes. */
const unstored = new Map<PreferenceName, string>();

export function preference(name: PreferenceName): string | undefined {
  try {
    return unstored.get(name) ?? localStorage.getItem(`flipdeck:${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function prefer(name: PreferenceName, value: string): void {
  try {
    localStorage.setItem(`flipdeck:${name}`, value);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}

/** Whether Large and calm is on. */
export const isCalm = (): boolean => preference('calm') === 'on';
