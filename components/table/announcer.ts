import type { ReactiveElement } from 'lit';
import type { TableSessionEvent, TableSessionView } from '../../src/play/table.js';
import type { Effect } from '../common/effects.js';
import { Lazy } from '../common/lazy.js';
import { phrase } from '../common/phrase.js';
import type { Strings } from './strings.js';
import { narrate } from './narrate.js';

const EFFECTS: Partial<Record<string, Effect>> = {
  pass: 'match',
  say: 'match',
  ask: 'match',
  concede: 'lost',
};

const MOMENT = 100;

/** Tells of what happens by ear: to a screen reader, and with sound effects. */
export class Announcer {
  readonly #host: ReactiveElement & { sound: boolean };
  readonly #effects;
  #hand: TableSessionView['you']['hand'] = [];
  #prompt?: string;
  #saidAt = 0;

  constructor(host: ReactiveElement & { sound: boolean }) {
    this.#host = host;
    this.#effects = new Lazy(host, () => import('../common/effects.js'));
  }

  /** Call it after each update, with the events that came with that. */
  tell(
    events: readonly TableSessionEvent[],
    view: TableSessionView,
    strings: Strings,
    prompt?: string,
  ): void {
    const lines = events.filter((event) => event.type === 'change');
    const { hand } = view.you;
    const gains: Partial<Record<string, typeof hand>> = {
      draw: hand.filter(({ slot }) => !this.#hand.some((card) => card.slot === slot)),
      mulligan: hand,
    };
    const said = lines.map((line) =>
      narrate(line, view, strings, line.seat === view.seat ? gains[line.action] : undefined),
    );
    if (prompt && prompt !== this.#prompt) said.push(prompt);
    this.#hand = hand;
    this.#prompt = prompt;
    if (events[0]?.type === 'start' && this.#saidAt && view.seat >= 0)
      said.push(strings.invitation);
    if (said.length) {
      const region = this.#host.renderRoot.querySelector('[role=status]');
      // What came a moment ago has not been read out yet.
      if (performance.now() - this.#saidAt > MOMENT) region?.replaceChildren();
      region?.append(phrase(said.join(' ')));
      this.#saidAt = performance.now();
    }

    const effects = this.#host.sound ? this.#effects.need() : undefined;
    const last = lines.at(-1);
    // Before the first tap, a browser would refuse the sound and log that.
    if (last && navigator.userActivation.hasBeenActive)
      effects?.playEffect(EFFECTS[last.action] ?? 'flip');
  }
}
