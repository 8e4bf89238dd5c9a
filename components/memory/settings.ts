import { createContext } from '@lit/context';
import type { Face, Theme } from '../../src/deck/deck.js';
import type { Markup } from '../common/child-deck.js';
import type { Artist } from './artist.js';
import { en, type Strings } from './strings.js';

/** What stays the same from move to move. */
export interface Settings {
  readonly strings: Strings;
  /** The language around the game, which is that of any face that names none. */
  readonly lang?: string;
  /** The address of the deck's own card back. */
  readonly back?: string;
  readonly theme?: Theme;
  /** Whether backs show their numbers. */
  readonly numbered?: boolean;
  readonly artist?: Artist;
  /** The page's own way to draw a face. */
  readonly renderFace?: (face: Face) => unknown;
  /** How the game's child content writes a text. */
  readonly markup?: Markup;
  /** The styles that a mode adds to each card. */
  readonly cardStyles?: CSSStyleSheet;
}

export const DEFAULT_SETTINGS: Settings = { strings: en };

export const settingsContext = createContext<Settings>(Symbol.for('flipdeck.settings'));
