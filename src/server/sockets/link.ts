import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { Problem } from '../../deck/problem.js';
import { MAX_ACTIONS_A_SECOND } from '../../deck/room-limits.js';
import { SERVER_ERROR, type Envelope, type Hello } from '../../rules/protocol.js';
import { Allowance } from '../allowance.js';
import { batched } from '../batch.js';
import { diff } from '../diff.js';
import type { Log } from '../log.js';
import { faultOf, parsed, readHello } from './messages.js';

/** A page with this many bytes unread gets nothing more until it has caught up, and then only the latest. */
const BACKLOG = 64_000;
/** Moves that waited out a bad connection arrive all at once. */
const RATE = { burst: 2 * MAX_ACTIONS_A_SECOND, perSecond: MAX_ACTIONS_A_SECOND };
/** Milliseconds in which a connection past the limit of players must show that it has a seat. */
const GRACE = 5_000;
const POLICY = 1008;

/** What a room or a race does with one page. Whatever it throws or rejects with ends the link. */
export interface Handler {
  /** Takes each message after the hello. */
  receive(sent: unknown): Promise<unknown>;
  leave(): void;
}

export interface Caller {
  /** Names the link, as `PROCESS/ID`. */
  readonly id: string;
  readonly sender: string;
  readonly isPastLimit: boolean;
  readonly log: Log;
  readonly greet: (link: Link, hello: Hello) => Handler;
}

const AS_TEXT = { binary: false };

/** Pages that get the same update one after another share its text. */
let latest: { before?: Envelope; after?: Envelope; text?: Buffer } = {};

function textOf(before: Envelope | undefined, after: Envelope) {
  if (before === latest.before && after === latest.after) return latest.text;
  const text = before
    ? diff(before, after, '{"type":"patch","patch":', '}')
    : Buffer.from(JSON.stringify(after));
  latest = { before, after, text };
  return text;
}

/** One page's socket. Whatever the page does wrong ends this link, and no more. */
export class Link {
  readonly id: string;
  readonly sender: string;
  /** Past the limit of players, only those who have a seat get in. */
  readonly isPastLimit: boolean;

  readonly #socket: WebSocket;
  readonly #caller: Caller;
  readonly #allowance = new Allowance(RATE);
  #handler?: Handler;
  #told?: Envelope;
  #unsent?: () => Envelope;
  #silentBeats = 0;
  #hasSent = false;

  /** `stream` is the connection under the socket. */
  constructor(socket: WebSocket, stream: Duplex, caller: Caller) {
    this.#socket = socket;
    this.#caller = caller;
    ({ id: this.id, sender: this.sender, isPastLimit: this.isPastLimit } = caller);
    socket.on('message', (data: Buffer) => this.#hear(data));
    socket.on('ping', () => this.#hear());
    socket.on('pong', () => this.#hear());
    // The socket closes itself over a frame that is broken or too large.
    socket.on('error', () => undefined);
    socket.on('close', () => this.#handler?.leave());
    stream.on('drain', () => this.#unsent && this.update(this.#unsent));
    if (this.isPastLimit) setTimeout(() => this.#handler ?? socket.terminate(), GRACE).unref();
  }

  /**
   * Sends an update: whole the first time, and after that only what changed. An update must never be
   * changed afterwards. For a page that is behind, only the latest `make` is called, once it has caught up.
   */
  update(make: () => Envelope): void {
    this.#unsent = this.#isBehind ? make : undefined;
    if (this.#unsent) return;
    try {
      const update = make();
      const text = textOf(this.#told, update);
      this.#told = update;
      if (text) this.#write(text);
    } catch (error) {
      this.fail(error);
    }
  }

  send(reply: object): void {
    if (!this.#isBehind) this.#write(Buffer.from(JSON.stringify(reply)));
  }

  /** A `Problem` is the page's fault, and it is told. Anything else is the server's. */
  readonly fail = (error: unknown): void => {
    if (!this.#isOpen) return;
    const isFault = error instanceof Problem;
    if (isFault) this.send(faultOf(error));
    this.#caller.log(isFault ? 'refused' : 'error', {
      message: isFault ? error.cause[0] : String(error),
    });
    this.#socket.close(isFault ? POLICY : SERVER_ERROR);
  };

  /** Ends a link that has not said hello, or has not read, for three beats. A busy one needs no sign of life. */
  beat(): void {
    const silence = this.#silentBeats++;
    if (silence > 2) this.#socket.terminate();
    else if (silence) this.#socket.ping();
    if (!this.#hasSent) this.send({ type: 'alive' });
    this.#hasSent = false;
  }

  get #isOpen() {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  get #isBehind() {
    return this.#socket.bufferedAmount > BACKLOG;
  }

  #write(text: Buffer) {
    this.#hasSent = true;
    this.#socket.send(text, AS_TEXT);
  }

  #hear(message?: Buffer) {
    const left = this.#allowance.spend();
    if (left < -RATE.burst) this.#socket.terminate();
    if (!this.#isOpen) return;
    if (this.#handler && !this.#isBehind) this.#silentBeats = 0;
    if (left < 0) batched(() => this.fail(new Problem('roomFlood')));
    else if (message) batched(() => this.#receive(message));
  }

  #receive(message: Buffer) {
    if (!this.#isOpen) return undefined;
    try {
      const sent = parsed(message.toString());
      if (this.#handler) return this.#handler.receive(sent).catch(this.fail);
      this.#handler = this.#caller.greet(this, readHello(sent));
    } catch (error) {
      this.fail(error);
    }
    return undefined;
  }
}
