import { ContextConsumer, createContext } from '@lit/context';
import { LitElement } from 'lit';
import { emit } from '../../components/common/emit.js';
import type { BinnedEntry, Entry, OpenEntry } from './decks/entry.js';
import type { PreferenceName } from './preferences.js';
import type { Records } from './results/records.js';
import { en, type AppStrings } from './strings.js';

/** What every screen may need. */
export interface App {
  readonly strings: AppStrings;
  readonly builtIn: readonly OpenEntry[];
  /** The user's own decks, the latest changed first. Unset, like `records`, until storage has answered. */
  readonly library?: readonly Entry[];
  readonly bin?: readonly BinnedEntry[];
  readonly records?: Records;
  /** The built-in word decks that `records` tell of. */
  readonly wordDecks?: readonly Entry[];
  readonly sound: boolean;
  /** Large and calm. */
  readonly calm: boolean;
}

export function entryIn({ builtIn, library, wordDecks }: App, deckId?: string): Entry | undefined {
  const isIt = ({ id }: Entry) => id === deckId;
  return builtIn.find(isIt) ?? library?.find(isIt) ?? wordDecks?.find(isIt);
}

/** Asks the app to store a preference that is on or off. */
export const setSwitch = (source: EventTarget, name: PreferenceName, isOn: boolean): void =>
  emit(source, 'prefer', [name, isOn ? 'on' : 'off']);

export const appContext = createContext<App>(Symbol.for('flipdeck.app'));

/** An element of the app, which renders anew whenever the context changes. */
export class AppPart extends LitElement {
  readonly #app = new ContextConsumer(this, { context: appContext, subscribe: true });

  protected get app(): App {
    return this.#app.value ?? { strings: en, builtIn: [], sound: false, calm: false };
  }
}
