import type { Face } from '../../deck/deck.js';
import type { Problem } from '../../deck/problem.js';
import { DOUBLE_TAP_TIME } from '../../rules/memory/modes/constants.js';
import { isRunning } from '../../rules/race/phase.js';
import type { PupilAction, PupilUpdate } from '../../rules/race/types.js';
import { Channel } from '../online/channel.js';
import { NO_GAME, type SessionEvent, type SessionView } from '../memory.js';
import { choiceAfter } from './choice.js';
import { RaceClock } from './clock.js';
import { cleared, pupilView, untilChange } from './view.js';

/** Milliseconds in which a board's last pair is seen, before the next board shows. */
const LINGER = 450;
/** Milliseconds between tries to join a race that is locked, full or not open yet. */
const REJOIN_WAIT = 3_000;

interface Move {
  readonly type: 'act';
  readonly action: PupilAction;
}

export interface PupilConfig {
  /** Names the pupil's token in this browser. */
  readonly seat: string;
  readonly name: string;
  readonly onChange: (events: readonly SessionEvent[]) => void;
  /** Gets each board's faces, or of one that is face down, its files. */
  readonly onBoard: (faces: readonly Face[]) => void;
  readonly onRefused: (index: number) => void;
}

/** One pupil's play in a race. The server judges each move, and the page shows each tap at once. */
export class PupilPlay {
  view: SessionView = NO_GAME;
  readonly channel: Channel<PupilUpdate, Move>;

  readonly #config: PupilConfig;
  readonly #clock = new RaceClock();
  #update?: PupilUpdate;
  /** A cleared board that still shows, and until when on the page's clock. */
  #lingering?: Pick<PupilUpdate, 'board' | 'view'> & { readonly until: number };
  #board?: number;
  #player: string;
  #tappedAt = -Infinity;
  #isWanted = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(address: string, config: PupilConfig) {
    this.#config = config;
    this.#player = config.name;
    const nameNow = () => this.#player;
    this.channel = new Channel<PupilUpdate, Move>(address, {
      game: 'race',
      get name() {
        return nameNow();
      },
      persist: config.seat,
      place: 0,
      opens: () => false,
      onChange: (update) => this.#show(update ? this.#take(update) : []),
      onRefused: ({ action }) => {
        if (action.type === 'flip' && action.board === this.#board) config.onRefused(action.index);
        this.#show();
      },
    });
    this.#renew();
  }

  /** Why the pupil is not in the race. One who has a result keeps it when the race is closed. */
  get problem(): Problem | undefined {
    return this.#isClosed ? undefined : this.channel.problem;
  }

  get #isClosed() {
    return this.channel.problem?.cause[0] === 'raceClosed' && !!this.#update?.finish;
  }

  /** While it is not wanted, it holds no socket and no timer. */
  set wanted(isWanted: boolean) {
    if (isWanted === this.#isWanted) return;
    this.channel.wanted = this.#isWanted = isWanted;
    if (!isWanted) clearTimeout(this.#timer);
  }

  /** The name that the page gives, which it may learn after it has joined. */
  set player(name: string) {
    if (name === this.#player) return;
    this.#player = name;
    this.reconnect();
  }

  /** Connects anew, without waiting to find out whether the connection is dead. */
  reconnect(): void {
    this.channel.wanted = false;
    this.channel.wanted = this.#isWanted;
  }

  name(name: string): void {
    this.channel.move({ type: 'act', action: { type: 'name', name } });
  }

  flip(index: number): void {
    const { board, view } = this.#update ?? {};
    const card = this.view.cards[index];
    if (!board || view?.phase !== 'playing' || this.#lingering) return;
    if (!card || card.state === 'matched') return;
    if (this.#clock.now < (board.waitUntil ?? 0)) {
      this.#config.onRefused(index);
      return;
    }
    const { first, awaited } = choiceAfter(view, this.#taps);
    if (awaited.includes(index)) return;
    const isDouble = performance.now() - this.#tappedAt < DOUBLE_TAP_TIME;
    if (index === first && (isDouble || !view.faceUp)) return;
    this.#tappedAt = performance.now();
    const isHeard = this.channel.isLive && view.faceUp && index !== first;
    this.channel.move({ type: 'act', action: { type: 'flip', board: board.id, index, first } });
    this.#show(isHeard && card.face ? [{ type: 'flip', index, face: card.face }] : []);
  }

  get #taps() {
    return this.channel.pending.flatMap(({ action }) =>
      action.type === 'flip' && action.board === this.#board ? action.index : [],
    );
  }

  /** Returns what has happened, but for the flips that were told as they were tapped. */
  #take(update: PupilUpdate): SessionEvent[] {
    const before = this.#update;
    this.#update = update;
    this.#clock.set(update);
    if (!before?.view || update.sequence === before.sequence) return [];
    const { board, view } = before;
    if (update.board?.id !== board?.id && update.events.some(({ type }) => type === 'match'))
      this.#lingering = {
        board: board && { ...board, found: update.board?.found ?? board.found },
        view: cleared(view, update.events),
        until: performance.now() + LINGER,
      };
    return update.events.filter(({ type }) => type !== 'flip' || !view.faceUp);
  }

  #show(events: readonly SessionEvent[] = []) {
    this.#config.onChange([...events, ...this.#renew()]);
  }

  /** Makes the view anew, and returns the `start` or `end` event that follows from it. */
  #renew(): SessionEvent[] {
    if (performance.now() >= (this.#lingering?.until ?? 0)) this.#lingering = undefined;
    const { isLive, isServerFailing, isElsewhere } = this.channel;
    const update =
      this.#update && !this.problem ? { ...this.#update, ...this.#lingering } : undefined;
    const isNewBoard = update?.board?.id !== this.#board;
    this.#board = update?.board?.id;
    const hadOutcome = !!this.view.outcome;
    const view = update ? pupilView(update, this.#clock.now, this.#taps) : NO_GAME;
    this.view = {
      ...view,
      race: view.race && this.#isClosed ? { ...view.race, phase: 'closed' } : view.race,
      room: { players: [], line: [], host: 0, brings: false, isLive, isServerFailing, isElsewhere },
    };
    this.#schedule();
    if (isNewBoard && update?.board) {
      const faces = view.cards.flatMap(({ face }) => face ?? []);
      this.#config.onBoard(view.faceUp ? faces : update.board.media);
      return [{ type: 'start', pairs: view.pairs, resumed: !!update.view?.found }];
    }
    return view.outcome && !hadOutcome ? [{ type: 'end', ...view.outcome }] : [];
  }

  /** The server sends nothing for time that passes, nor to a pupil whom it has turned away. */
  #schedule() {
    clearTimeout(this.#timer);
    if (!this.#isWanted) return;
    const [update, code] = [this.#update, this.channel.problem?.cause[0]];
    if (code === 'raceLocked' || code === 'raceFull' || (code === 'raceClosed' && !update))
      this.#timer = setTimeout(() => this.reconnect(), REJOIN_WAIT);
    else if (this.#lingering)
      this.#timer = setTimeout(() => this.#show(), this.#lingering.until - performance.now());
    else if (this.channel.isLive && update && !update.finish && isRunning(update.race))
      this.#timer = setTimeout(() => this.#show(), untilChange(update, this.#clock.now));
  }
}
