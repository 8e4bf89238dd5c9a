import { AUTHORITY, type Game, type Rules, type Tick } from '../rules/rules.js';

/** Runs any game on this device: it is the authority, and owns the clock and the only timer. */
export class LocalPlay<G extends Game> {
  readonly #rules: Rules<G>;
  readonly #onStep: (events: readonly G['event'][]) => void;
  #state: G['state'];
  #held = false;
  /** What `performance.now()` would have read at the game's time 0. Unset while the clock rests. */
  #origin?: number;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(rules: Rules<G>, state: G['state'], onStep: (events: readonly G['event'][]) => void) {
    this.#rules = rules;
    this.#state = state;
    this.#onStep = onStep;
    this.#setTimer();
  }

  get state(): G['state'] {
    return this.#state;
  }

  /** Returns whether the rules accepted the action. */
  act(action: G['action']): boolean {
    this.#tick();
    return this.#apply(0, action);
  }

  /** Stops or frees the clock. A held game has no timer, so it can simply be dropped. */
  hold(held: boolean): void {
    this.#tick();
    this.#held = held;
    this.#setTimer();
  }

  #tick() {
    if (this.#origin === undefined) return;
    this.#apply(AUTHORITY, { type: 'tick', time: Math.round(performance.now() - this.#origin) });
  }

  #apply(seat: number, action: G['action'] | Tick) {
    const step = this.#rules.apply(this.#state, seat, action, Math.random);
    if ('refused' in step) return false;
    // A move may cost time, also one that the rules make within a tick.
    if (step.state.time > ((action as Partial<Tick>).time ?? this.#state.time))
      this.#origin = undefined;
    this.#state = step.state;
    this.#setTimer();
    this.#onStep(step.events);
    return true;
  }

  /** Sets the timer for what is due next, or for the next whole second so that clocks move on. */
  #setTimer() {
    clearTimeout(this.#timer);
    if (this.#held || !this.#rules.running(this.#state)) {
      this.#origin = undefined;
      return;
    }
    const { time } = this.#state;
    const nextSecond = (Math.floor(time / 1000) + 1) * 1000;
    const next = Math.min(nextSecond, this.#rules.due(this.#state)?.time ?? Infinity);
    this.#origin ??= performance.now() - time;
    this.#timer = setTimeout(() => this.#tick(), next - time);
  }
}
