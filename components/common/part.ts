import { ContextConsumer, type Context } from '@lit/context';
import { LitElement } from 'lit';
import type { GameConfig, GameTypes } from './game-controller.js';

/** An element inside a game, which renders anew whenever the view or the settings change. */
export class GamePart<T extends GameTypes> extends LitElement {
  protected view: T['view'];
  protected settings: T['settings'];

  constructor({ viewContext, settingsContext, noGame, defaultSettings }: GameConfig<T>) {
    super();
    const follow = <Value>(context: Context<unknown, Value>, callback: (value: Value) => void) =>
      new ContextConsumer(this, { context, callback, subscribe: true });
    this.view = noGame;
    this.settings = defaultSettings;
    follow(viewContext, (view) => (this.view = view));
    follow(settingsContext, (settings) => (this.settings = settings));
  }
}
