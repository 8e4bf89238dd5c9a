import ReconnectingSocket from 'partysocket/ws';
import { isColour } from '../deck/values.js';
import { emojiAt } from '../deck/emoji-address.js';
import { Problem, type Cause } from '../deck/problem.js';
import {
  HEARTBEAT,
  MAX_NAME,
  PROTOCOL,
  SERVER_ERROR,
  type Hello,
  type Move,
  type Numbered,
  type Player,
  type Reply,
  type Update,
  type Waiting,
} from '../rules/protocol.js';
import type { Game } from '../rules/rules.js';
import { pack, postDeck, type DeckUpload } from './upload.js';
import type { RoomAddress } from './room-address.js';
import { SeatToken } from './seat-token.js';

/** Milliseconds that a move may go unanswered before the connection counts as dead. */
const PATIENCE = 5_000;
const RETRY = 3_000;
const MEDIA_FIELDS = ['image', 'audio', 'back', 'logo'];

export interface Visit<G extends Game> {
  readonly game: string;
  readonly name: string;
  readonly persist?: string;
  /** Which of the page's games in this room it is, from 0. */
  readonly place: number;
  /** Without it, the page never brings a deck. */
  readonly upload?: () => DeckUpload;
  /** Without an update, it is the connection or the problem that has changed. */
  readonly onChange: (update?: Update<G>) => void;
  readonly onRefused: (move: Move<G['action']>, reason: string) => void;
}

/** What a game's view says of its room. */
export interface RoomView {
  readonly players: readonly Player[];
  /** The watchers who wait for a seat. */
  readonly line: readonly Waiting[];
  readonly host: number;
  /** How many players it waits for. Unset until it has a deck. */
  readonly capacity?: number;
  /** Whether the view is up to date, and moves can be made. */
  readonly isLive: boolean;
  /** Whether it is not live because the server cannot store the game. */
  readonly isServerFailing: boolean;
  /** Whether a newer tab has taken this one's seat. */
  readonly isElsewhere: boolean;
  /** What the host chose. */
  readonly options?: Readonly<Record<string, unknown>>;
  /** Whether this page has a deck to send. */
  readonly brings: boolean;
}

/** Plays any game in a room. It outlasts lost connections, and each of its moves counts once. */
export class RemotePlay<G extends Game> {
  update?: Update<G>;
  /** Whether `update` is up to date, and moves can be made. */
  isLive = false;
  problem?: Problem;
  /** Why a changed deck was not taken. The one before it stays. */
  deckProblem?: Problem;
  /** The moves that the server has yet to answer. */
  pending: readonly Numbered<G['action']>[] = [];

  readonly #visit: Visit<G>;
  readonly #http: string;
  readonly #isGuest: boolean;
  readonly #token: SeatToken;
  readonly #socket: ReconnectingSocket;
  #options?: RoomView['options'];
  #isWanted = false;
  #isElsewhere = false;
  #isServerFailing = false;
  /** Whether the next hello takes the seat from any other tab. */
  #claims = true;
  #sequence = 0;
  #watchdog?: ReturnType<typeof setTimeout>;
  #retry?: ReturnType<typeof setTimeout>;
  #isUploading = false;
  #hasNewDeck = false;

  constructor({ address, isGuest }: RoomAddress, visit: Visit<G>) {
    this.#isGuest = isGuest;
    this.#visit = visit;
    this.#http = address.replace(/^ws/, 'http');
    this.#token = new SeatToken(address, visit.persist, visit.place);
    this.#socket = new ReconnectingSocket(address, [], {
      startClosed: true,
      maxEnqueuedMessages: 0,
      // A class that lost its server should not come back all in one instant.
      minReconnectionDelay: 200 + 400 * Math.random(),
      maxReconnectionDelay: RETRY,
      connectionTimeout: 2 * PATIENCE,
    });
    this.#socket.addEventListener('open', () => this.#greet());
    this.#socket.addEventListener('message', ({ data }) => this.#receive(data as string));
    this.#socket.addEventListener('close', ({ code }) => this.#onLoss(code));
  }

  get view(): RoomView {
    const { players = [], line = [], host = 0, capacity } = this.update ?? {};
    return {
      players,
      line,
      host,
      capacity,
      options: this.#options,
      isLive: this.isLive,
      isServerFailing: this.#isServerFailing,
      isElsewhere: this.#isElsewhere,
      brings: !!this.#visit.upload,
    };
  }

  /** While it is not wanted, it holds no socket and no timer. */
  set wanted(isWanted: boolean) {
    if (isWanted === this.#isWanted) return;
    this.#token.held = this.#isWanted = isWanted;
    if (!isWanted) this.#hangUp();
    else if (!this.#isElsewhere) this.#socket.reconnect();
  }

  /** Takes the seat back from the tab that has it. */
  reclaim(): void {
    this.#isElsewhere = false;
    this.#claims = true;
    this.#socket.reconnect();
    this.#visit.onChange();
  }

  move(move: Move<G['action']>): void {
    if (!this.isLive) {
      this.#visit.onRefused(move, 'offline');
      return;
    }
    const numbered = { ...move, sequence: ++this.#sequence };
    this.pending = [...this.pending, numbered];
    this.#socket.send(JSON.stringify(numbered));
    if (this.pending.length === 1) this.#watch();
  }

  /** Sends the deck again, where each player has a deck of their own. It counts from the next deal. */
  changeDeck(): void {
    this.#hasNewDeck = true;
    this.deckProblem = undefined;
    void this.#sendDeck();
  }

  #greet() {
    const { game, name } = this.#visit;
    const hello: Hello = {
      type: 'hello',
      protocol: PROTOCOL,
      game,
      token: this.#token.value,
      name: Array.from(name).slice(0, MAX_NAME).join(''),
      opens: !this.#isGuest && !this.update?.round,
      since: this.#claims ? undefined : this.update?.revision,
    };
    this.#socket.send(JSON.stringify(hello));
    this.#watch();
  }

  /** A connection that has died tells nobody. */
  #watch() {
    clearTimeout(this.#watchdog);
    const wait = this.isLive && this.pending.length ? PATIENCE : 2.5 * HEARTBEAT;
    this.#watchdog = setTimeout(() => this.#socket.reconnect(), wait);
  }

  #receive(text: string) {
    // Whatever a message says, media load from the room alone, or from the page's own library.
    const reply = JSON.parse(text, (key, value: unknown) => {
      // The accent goes into a style, where other text could name a picture.
      if (key === 'accent' && !isColour(value)) return undefined;
      const isFile = MEDIA_FIELDS.includes(key) && !emojiAt(String(value));
      return isFile ? `${this.#http}/${String(value)}` : value;
    }) as Reply<G>;
    if (reply.type === 'fault') this.#onFault(new Problem(...(reply.cause as Cause)));
    else {
      if (reply.type === 'update') this.#take(reply);
      if (reply.type === 'refused') this.#onRefusal(reply.sequence, reply.reason);
      if (this.#isWanted) this.#watch();
    }
  }

  #take(update: Update<G>) {
    this.update = update;
    this.problem = undefined;
    this.#claims = false;
    this.#options = (update.options as RoomView['options']) ?? this.#options;
    this.#sequence = Math.max(this.#sequence, update.sequence);
    this.pending = this.pending.filter(({ sequence }) => sequence > update.sequence);
    if (!this.isLive) for (const move of this.pending) this.#socket.send(JSON.stringify(move));
    if (!this.isLive) this.#token.keep();
    this.isLive = true;
    void this.#sendDeck();
    this.#visit.onChange(update);
  }

  #onRefusal(sequence: number, reason: string) {
    const move = this.pending.find((one) => one.sequence === sequence);
    this.pending = this.pending.filter((one) => one !== move);
    if (move) this.#visit.onRefused(move, reason);
  }

  async #sendDeck() {
    const { update, isLive } = this;
    const { upload } = this.#visit;
    if (!upload || !update || !isLive || this.#isUploading) return;
    const { capacity, seat, host, players, line } = update;
    const isNew = this.#hasNewDeck;
    const isCalled = !this.deckProblem && line?.some((one) => one.isYou && one.lacksDeck);
    const isDue = players[seat] ? isNew || players[seat].lacksDeck : isCalled;
    if (!(capacity ? isDue : seat === host)) return;
    this.#isUploading = true;
    this.#hasNewDeck = false;
    try {
      await postDeck(this.#http, this.#token.value, await pack(upload()));
    } catch (error) {
      if (!(error instanceof Problem)) this.#hasNewDeck ||= isNew;
      else if (!update.view) this.#fail(error);
      else {
        this.deckProblem = error;
        this.#visit.onChange();
      }
    }
    this.#isUploading = false;
    clearTimeout(this.#retry);
    if (this.isLive) this.#retry = setTimeout(() => void this.#sendDeck(), RETRY);
  }

  #onLoss(code: number) {
    clearTimeout(this.#watchdog);
    this.isLive = false;
    this.#isServerFailing = code === SERVER_ERROR;
    if (!this.update && !this.#isServerFailing && this.#socket.retryCount > 2)
      this.problem ??= new Problem('roomUnreachable', new URL(this.#http).host);
    this.#visit.onChange();
  }

  #onFault(problem: Problem) {
    const [code] = problem.cause;
    if (code === 'roomFlood') {
      // Drumming on the cards costs a moment, and not the seat.
      const last = this.pending.at(-1);
      this.pending = [];
      if (last) this.#visit.onRefused(last, 'offline');
    } else if (code === 'roomElsewhere') {
      // The other tab numbers the seat's moves from here on.
      this.pending = [];
      this.#isElsewhere = true;
      this.#hangUp();
      this.#visit.onChange();
    } else {
      const keepsTrying = code === 'roomsFull' && this.update;
      if (!keepsTrying) this.#fail(problem);
    }
  }

  #fail(problem: Problem) {
    this.problem = problem;
    this.#hangUp();
    this.#visit.onChange();
  }

  #hangUp() {
    this.isLive = false;
    this.#socket.close();
    clearTimeout(this.#watchdog);
    clearTimeout(this.#retry);
  }
}
