import type { Address } from './address.js';
import type { App } from './context.js';
import type { OpenEntry } from './decks/entry.js';
import type { ImportInput } from './import/paste-and-drop.js';
import type { Installation } from './offline/installation.js';
import type { Updates } from './offline/updates.js';

/** What the shell gives a screen each time that it renders it. */
export interface Shell extends App {
  readonly updates: Updates;
  readonly installation: Installation;
  /** What was pasted or dropped, for a route that `takesInput`. */
  readonly input?: ImportInput;
}

/** A screen whose code and data have loaded. */
export interface Screen {
  readonly render: (shell: Shell) => unknown;
  /** The deck that it shows, which names the tab. */
  readonly entry?: OpenEntry;
  /** The address to show it under, if that is not the one asked for. */
  readonly link?: string;
  /** It takes over the elements of the screen before, if that has the same key. */
  readonly key?: string;
  /** Holds its elements, if they can outlast it. */
  readonly holder?: HTMLElement;
  /** The screen before, whose elements the next may still take over. */
  readonly left?: Screen;
}

/** A screen, a link to open in its place, or nothing if there is nothing at the address. */
type Opened = Screen | string | undefined;

/** Loads the data that an address needs. What it throws is shown to the user. */
export type OpenScreen = (address: Address, app: App, before?: Screen) => Opened | Promise<Opened>;
