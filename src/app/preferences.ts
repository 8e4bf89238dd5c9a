import { languageOf } from '../locales/languages.js';
import { StoredMap } from '../play/stored-map.js';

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

export const preferences = new StoredMap<string>('flipdeck:', { parse: String, stringify: String });

export const preference = (name: PreferenceName): string | undefined => preferences.get(name);

export const prefer = (name: PreferenceName, value: string): void => preferences.set(name, value);

export const hasSound = (): boolean => preference('sound') !== 'off';

/** The first language that Flipdeck speaks, of `given`, the one chosen in the app and the browser's. */
export const wantedLanguage = (given = ''): string =>
  [given, preference('language') ?? '', ...navigator.languages].find(languageOf) ?? 'en';

/** Whether Large and calm is on. */
export const isCalm = (): boolean => preference('calm') === 'on';
