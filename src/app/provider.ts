import { ContextProvider } from '@lit/context';
import type { LitElement } from 'lit';
import { appContext, type App } from './context.js';
import { backgroundSaves, flushEdits } from './decks/unsaved.js';
import { playedWordDecks } from './decks/built-in.js';
import { catalog } from './decks/catalog.js';
import { entryOf } from './decks/entry.js';
import { loadLibrary } from './decks/library.js';
import { hasSound, isCalm, prefer } from './preferences.js';
import { loadRecords } from './results/records.js';
import { en, type AppStrings } from './strings.js';
import { adoptLanguage } from './language.js';

const switches = () => ({ sound: hasSound(), calm: isCalm() });

/** Provides the screens with the app's context, and keeps that in step with storage and preferences. */
export class AppProvider {
  /** Resolves once the chosen language has come. */
  translated = this.#readLanguage(en);

  readonly #host: LitElement;
  readonly #context: ContextProvider<typeof appContext>;

  constructor(host: LitElement) {
    this.#host = host;
    this.#context = new ContextProvider(host, {
      context: appContext,
      initialValue: { strings: en, builtIn: [], ...switches() },
    });
    const read = () => void this.readStorage();
    // The app lives as long as its page, and so do these listeners.
    document.addEventListener('visibilitychange', read);
    backgroundSaves.addEventListener('change', read);
    host.addEventListener('stored', read);
    host.addEventListener('prefer', ({ detail }) => this.#prefer(...detail));
  }

  get app(): App {
    return this.#context.value;
  }

  async readStorage(): Promise<void> {
    await flushEdits();
    if (document.hidden) return;
    const [records, listings] = await Promise.all([loadRecords(), loadLibrary()]);
    const { strings } = this.app;
    const library = listings.flatMap((one) => (one.binned ? [] : entryOf(one, strings)));
    const bin = listings.flatMap((one) =>
      one.binned ? { ...entryOf(one, strings), binned: one.binned } : [],
    );
    const wordDecks = await playedWordDecks(records, strings);
    // Another tab or a backup may have changed the switches.
    this.#provide({ records, library, bin, wordDecks, ...switches() });
  }

  async #readLanguage(present: AppStrings) {
    const strings = await adoptLanguage(present);
    this.#provide({ strings, builtIn: catalog(strings) });
  }

  #prefer(...[name, value]: Parameters<typeof prefer>) {
    prefer(name, value);
    this.#provide(switches());
    if (name !== 'language') return;
    // One after another, or a slow language could arrive after one that was chosen later.
    this.translated = this.translated.then(() => this.#readLanguage(this.app.strings));
    void this.translated.then(() => this.readStorage());
  }

  #provide(change: Partial<App>) {
    this.#context.setValue({ ...this.app, ...change });
    this.#host.requestUpdate();
  }
}

declare global {
  interface HTMLElementEventMap {
    /** Asks the app to store a preference: its name and its value. */
    prefer: CustomEvent<Parameters<typeof prefer>>;
    /** Tells the app that the library or the results have changed. */
    stored: CustomEvent<undefined>;
  }
}
