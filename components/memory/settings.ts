import { createContext } from '@lit/context';
import type { Theme } from '../../src/deck/deck.js';
import { en, type Strings } from './strings.js';

/** What stays the same from move to move. */
export interface Settings {
  readonly strings: Strings;
  /** The language around the game, which is that of any face that names none. */
  readonly lang?: string;
  /** The address of the deck's own card back. */
  readonly back?: string;
  readonly theme?: Theme;
}

export const DEFAULT_SETTINGS: Settings = { strings: en };

export const settingsContext = createContext<Settings>(Symbol.for('flipdeck.settings'));
