import type { Deck } from '../../deck/deck.js';
import { Problem } from '../../deck/problem.js';
import { MAX_RACE_PAIRS } from '../../rules/race/limits.js';
import { isRunning } from '../../rules/race/phase.js';
import type { HostAction, HostUpdate, RaceOptions } from '../../rules/race/types.js';
import { Channel } from '../online/channel.js';
import { RaceClock } from './clock.js';
import type { pack, postDeck } from '../online/upload.js';

/** Milliseconds until a deck that did not arrive is sent again. */
const RETRY = 3_000;

export interface HostConfig {
  readonly persist?: string;
  /** The code that sends a deck, once it has loaded. */
  uploader(): { pack: typeof pack; postDeck: typeof postDeck } | undefined;
  onChange(): void;
}

/** The host's end of a race. It keeps the server's deck and options in step with the page's. */
export class RaceHost {
  readonly channel: Channel<HostUpdate, { type: 'act'; action: HostAction }>;
  readonly clock = new RaceClock();
  /** Why the deck was not taken. The one before it stays. */
  deckProblem?: Problem;

  readonly #config: HostConfig;
  #deck?: Deck;
  #options?: RaceOptions;
  /** What this page has told the server. It tells it once, or two tabs would undo each other for ever. */
  #sent: { deck?: Deck; options?: string } = {};
  /** The actions that wait for the connection or the deck. */
  #held: HostAction[] = [];
  #isUploading = false;
  #retry?: ReturnType<typeof setTimeout>;

  constructor(address: string, config: HostConfig) {
    this.#config = config;
    this.channel = new Channel(address, {
      game: 'race-host',
      name: '',
      persist: config.persist,
      place: 0,
      opens: () => !this.channel.update,
      onChange: (update) => {
        if (update) this.clock.set(update);
        this.#catchUp();
        config.onChange();
      },
      // Only an action that another has overtaken is refused, and the next update shows that.
      onRefused: () => undefined,
    });
  }

  /** Whether a start has been asked for, and the deck is still on its way. */
  get isStartWaiting(): boolean {
    return this.#held.length > 0;
  }

  /** Whether the next round waits for this page's deck. */
  get #mustUpload(): boolean {
    const isNew = !!this.#deck && this.#deck !== this.#sent.deck;
    return isNew && !isRunning(this.channel.update?.race);
  }

  /** While it is not wanted, it holds no socket and no timer. */
  set wanted(isWanted: boolean) {
    this.channel.wanted = isWanted;
    if (isWanted) return;
    clearTimeout(this.#retry);
    this.#retry = undefined;
  }

  /** The deck and the options count from the next start. */
  setNextRound(deck: Deck | undefined, options: RaceOptions): void {
    const isSame = deck === this.#deck || JSON.stringify(deck) === JSON.stringify(this.#deck);
    if (!isSame) [this.#deck, this.deckProblem] = [deck, undefined];
    this.#options = options;
    this.#catchUp();
  }

  act(action: HostAction): void {
    this.#held.push(action);
    this.#catchUp();
  }

  #catchUp() {
    const { channel } = this;
    if (!channel.isLive) return;
    const hasDeck = !!channel.update?.race.total;
    const options = this.#options;
    if (this.#mustUpload) void this.#upload();
    else if (hasDeck && options && JSON.stringify(options) !== this.#sent.options) {
      this.#sent.options = JSON.stringify(options);
      channel.move({ type: 'act', action: { type: 'configure', options } });
    }
    const mustWait = ({ type }: HostAction) => type === 'start' && (this.#mustUpload || !hasDeck);
    const due = this.#held.filter((action) => !mustWait(action));
    this.#held = this.#held.filter(mustWait);
    for (const action of due) channel.move({ type: 'act', action });
  }

  async #upload() {
    const [deck, options, uploader] = [this.#deck, this.#options, this.#config.uploader()];
    if (!deck || !options || !uploader || this.#isUploading || this.#retry) return;
    const { http, token } = this.channel;
    const dealt = options.length ?? MAX_RACE_PAIRS;
    this.#isUploading = true;
    try {
      await uploader.postDeck(
        http,
        token,
        await uploader.pack({ deck, options, players: 0, dealt }),
      );
      this.#sent = { deck, options: JSON.stringify(options) };
    } catch (error) {
      if (error instanceof Problem) this.#giveUp(deck, error);
      else if (this.channel.isLive) this.#retry = setTimeout(this.#tryAgain, RETRY);
    }
    this.#isUploading = false;
    this.#catchUp();
    this.#config.onChange();
  }

  #giveUp(deck: Deck, problem: Problem) {
    this.#sent.deck = deck;
    if (deck !== this.#deck) return;
    this.deckProblem = problem;
    this.#held = [];
  }

  readonly #tryAgain = () => {
    this.#retry = undefined;
    this.#catchUp();
  };
}
