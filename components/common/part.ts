import { ContextConsumer, type Context } from '@lit/context';
import { LitElement } from 'lit';
import type { GameConfig, GameTypes } from './game-controller.js';

/** An element inside a game, which renders anew whenever the view or the settings change. */
export class GamePart<T extends GameTypes> extends LitElement {
  readonly #config: GameConfig<T>;
  readonly #view: ContextConsumer<Context<unknown, T['view']>, this>;
  readonly #settings: ContextConsumer<Context<unknown, T['settings']>, this>;

  constructor(config: GameConfig<T>) {
    super();
    this.#config = config;
    this.#view = new ContextConsumer(this, { context: config.viewContext, subscribe: true });
    this.#settings = new ContextConsumer(this, {
      context: config.settingsContext,
      subscribe: true,
    });
  }

  protected get view(): T['view'] {
    return this.#view.value ?? this.#config.noGame;
  }

  protected get settings(): T['settings'] {
    return this.#settings.value ?? this.#config.defaultSettings;
  }
}
