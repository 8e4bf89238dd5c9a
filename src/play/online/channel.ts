import ReconnectingSocket from 'partysocket/ws';
import { Problem, type Cause } from '../../deck/problem.js';
import { patched } from '../../rules/patch.js';
import {
  HEARTBEAT,
  MAX_NAME,
  PROTOCOL,
  SERVER_ERROR,
  type Envelope,
  type Hello,
  type Reply,
} from '../../rules/protocol.js';
import { SocketTo } from './early-socket.js';
import { mediaResolver } from './media.js';
import { SeatToken } from './seat-token.js';

/** Milliseconds that a move may go unanswered before the connection counts as dead. */
const PATIENCE = 5_000;
const LONGEST_WAIT = 3_000;

export interface ChannelConfig<U, M> {
  /** `game` and `name` are read anew for each hello. */
  readonly game: string;
  readonly name: string;
  readonly persist?: string;
  /** Which of the page's games at this address it is, from 0. */
  readonly place: number;
  /** Whether the hello may open the room or the race, if the server has none. */
  opens(): boolean;
  /** Without an update, it is the connection or the problem that has changed. */
  onChange(update?: U): void;
  onRefused(move: M, reason: string): void;
}

/** A page's connection to a room or a race. It outlasts lost sockets, and each of its moves counts once. */
export class Channel<U extends Envelope, M extends object> {
  /** Always whole. The parts that did not change keep their identity. */
  update?: U;
  /** Whether `update` is up to date, and moves can be made. */
  isLive = false;
  /** Whether it is not live because the server cannot store the game. */
  isServerFailing = false;
  /** Whether a newer tab has taken this one's seat. */
  isElsewhere = false;
  problem?: Problem;
  /** The moves that the server has yet to answer. */
  pending: readonly (M & { readonly sequence: number })[] = [];
  /** The same address, for requests. */
  readonly http: string;

  readonly #config: ChannelConfig<U, M>;
  readonly #token: SeatToken;
  readonly #socket: ReconnectingSocket;
  readonly #withMedia: (sent: unknown) => unknown;
  /** The update as the server has it, which the next patch builds on. */
  #sent: unknown;
  #isWanted = false;
  /** Whether the next hello takes the seat from any other tab. */
  #claims = true;
  #sequence = 0;
  #watchdog?: ReturnType<typeof setTimeout>;

  constructor(address: string, config: ChannelConfig<U, M>) {
    this.#config = config;
    this.http = address.replace(/^ws/, 'http');
    this.#withMedia = mediaResolver(this.http);
    this.#token = new SeatToken(address, config.persist, config.place);
    this.#socket = new ReconnectingSocket(address, [], {
      WebSocket: SocketTo,
      startClosed: true,
      maxEnqueuedMessages: 0,
      // A class that lost its server should not come back all in one instant.
      minReconnectionDelay: 200 + 400 * Math.random(),
      maxReconnectionDelay: LONGEST_WAIT,
      connectionTimeout: 2 * PATIENCE,
    });
    this.#socket.addEventListener('open', () => this.#greet());
    this.#socket.addEventListener('message', ({ data }) => this.#receive(data as string));
    this.#socket.addEventListener('close', ({ code }) => this.#onLoss(code));
  }

  get token(): string {
    return this.#token.value;
  }

  /** Set to false, it closes its socket and stops its timer. */
  set wanted(isWanted: boolean) {
    if (isWanted === this.#isWanted) return;
    this.#token.held = this.#isWanted = isWanted;
    if (!isWanted) this.#hangUp();
    else if (!this.isElsewhere) this.#socket.reconnect();
  }

  /** Takes the seat back from the tab that has it. */
  reclaim(): void {
    this.isElsewhere = false;
    this.#claims = true;
    this.#socket.reconnect();
    this.#config.onChange();
  }

  move(move: M): void {
    if (!this.isLive) {
      this.#config.onRefused(move, 'offline');
      return;
    }
    const numbered = { ...move, sequence: ++this.#sequence };
    this.pending = [...this.pending, numbered];
    this.#socket.send(JSON.stringify(numbered));
    if (this.pending.length === 1) this.#watch();
  }

  /** Hangs up for good. */
  fail(problem: Problem): void {
    this.problem = problem;
    this.#hangUp();
    this.#config.onChange();
  }

  #greet() {
    const { game, name } = this.#config;
    const hello: Hello = {
      type: 'hello',
      protocol: PROTOCOL,
      game,
      token: this.token,
      name: Array.from(name).slice(0, MAX_NAME).join(''),
      opens: this.#config.opens(),
      since: this.#claims ? undefined : this.update?.revision,
    };
    this.#socket.send(JSON.stringify(hello));
    this.#watch();
  }

  /** A dead connection fires no event, so a long silence counts as one. */
  #watch() {
    clearTimeout(this.#watchdog);
    const wait = this.isLive && this.pending.length ? PATIENCE : 2.5 * HEARTBEAT;
    this.#watchdog = setTimeout(() => this.#socket.reconnect(), wait);
  }

  #receive(text: string) {
    const reply = JSON.parse(text) as Reply;
    if (reply.type === 'fault') {
      this.#onFault(new Problem(...(reply.cause as Cause)));
      return;
    }
    if (reply.type === 'update') this.#take(reply);
    else if (reply.type === 'patch') this.#take(patched(this.#sent, reply.patch));
    else if (reply.type === 'refused') this.#onRefusal(reply.sequence, reply.reason);
    if (this.#isWanted && this.#socket.shouldReconnect) this.#watch();
  }

  #take(sent: unknown) {
    const update = this.#withMedia(sent) as U;
    this.#sent = sent;
    this.update = update;
    this.problem = undefined;
    this.#claims = false;
    this.#sequence = Math.max(this.#sequence, update.sequence);
    this.pending = this.pending.filter(({ sequence }) => sequence > update.sequence);
    if (!this.isLive) for (const move of this.pending) this.#socket.send(JSON.stringify(move));
    if (!this.isLive) this.#token.keep();
    this.isLive = true;
    this.#config.onChange(update);
  }

  #onRefusal(sequence: number, reason: string) {
    const move = this.pending.find((one) => one.sequence === sequence);
    this.pending = this.pending.filter((one) => one !== move);
    if (move) this.#config.onRefused(move, reason);
  }

  #onLoss(code: number) {
    clearTimeout(this.#watchdog);
    this.isLive = false;
    this.isServerFailing = code === SERVER_ERROR;
    if (!this.update && !this.isServerFailing && this.#socket.retryCount > 2)
      this.problem ??= new Problem('roomUnreachable', new URL(this.http).host);
    this.#config.onChange();
  }

  #onFault(problem: Problem) {
    const [code] = problem.cause;
    if (code === 'roomFlood') {
      // Too many taps lose the moves that wait, but not the seat.
      const last = this.pending.at(-1);
      this.pending = [];
      if (last) this.#config.onRefused(last, 'offline');
    } else if (code === 'roomElsewhere') {
      // The other tab numbers the seat's moves from here on.
      this.pending = [];
      this.isElsewhere = true;
      this.#hangUp();
      this.#config.onChange();
    } else {
      const keepsTrying = code === 'roomsFull' && this.update;
      if (!keepsTrying) this.fail(problem);
    }
  }

  #hangUp() {
    this.isLive = false;
    this.#socket.close();
    clearTimeout(this.#watchdog);
  }
}
