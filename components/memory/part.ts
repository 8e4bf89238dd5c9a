import { ContextConsumer } from '@lit/context';
import { LitElement } from 'lit';
import { NO_GAME, type SessionView } from '../../src/play/memory.js';
import { DEFAULT_SETTINGS, settingsContext, type Settings } from './settings.js';
import { memoryViewContext } from './context.js';

/** An element inside a memory game that renders anew whenever the view or the settings change. */
export class MemoryPart extends LitElement {
  readonly #view = new ContextConsumer(this, { context: memoryViewContext, subscribe: true });
  readonly #settings = new ContextConsumer(this, { context: settingsContext, subscribe: true });

  protected get view(): SessionView {
    return this.#view.value ?? NO_GAME;
  }

  protected get settings(): Settings {
    return this.#settings.value ?? DEFAULT_SETTINGS;
  }
}
