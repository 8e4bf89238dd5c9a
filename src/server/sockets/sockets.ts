import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { HEARTBEAT, type Hello } from '../../rules/protocol.js';
import { pathOf } from '../http/exchange.js';
import { fits, Tally } from '../limits.js';
import { digest } from '../secrets.js';
import type { Services } from '../services.js';
import { Link, type Handler } from './link.js';

const MAX_MESSAGE_BYTES = 64_000;
const NO_CAP = { total: Infinity, each: Infinity };
const RESTARTING = 1012;
/** Links beat in this many groups, so that thousands never hold up a move. */
const GROUPS = 100;

/** A path whose group is a code, and what takes a page that has said hello there. That may throw a `Problem`. */
export type SocketRoute = readonly [
  path: RegExp,
  greet: (link: Link, hello: Hello, code: string) => Handler,
];

/** Takes sockets by the first route that fits, counts them and keeps them alive. */
export class Sockets {
  readonly #services: Services;
  readonly #routes: readonly SocketRoute[];
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  readonly #players = new Tally();
  readonly #groups = Array.from({ length: GROUPS }, () => new Set<Link>());
  readonly #beating: NodeJS.Timeout;
  #links = 0;

  constructor(services: Services, routes: readonly SocketRoute[]) {
    this.#services = services;
    this.#routes = routes;
    let beats = 0;
    this.#beating = setInterval(
      () => this.#groups[beats++ % GROUPS]?.forEach((link) => link.beat()),
      HEARTBEAT / GROUPS,
    ).unref();
  }

  accept(request: IncomingMessage, stream: Duplex, head: Buffer, sender: string): void {
    const { store, limits, log } = this.#services;
    const path = pathOf(request);
    const [pattern, greet] = this.#routes.find(([pattern]) => pattern.test(path)) ?? [];
    const code = pattern?.exec(path)?.[1];
    if (!greet || !code) return void stream.destroy();

    this.#server.handleUpgrade(request, stream, head, (socket) => {
      const number = this.#links++;
      const link = new Link(socket, stream, {
        id: `${store.self}/${number}`,
        sender,
        isPastLimit: !fits(this.#players.of(sender), 1, limits.players),
        log: (event, details) => log(event, { room: digest(code).slice(0, 8), ...details }),
        greet: (link, hello) => greet(link, hello, code),
      });
      this.#players.hold(sender, 1, NO_CAP, socket);
      const group = this.#groups[number % GROUPS]?.add(link);
      socket.on('close', () => group?.delete(link));
    });
  }

  /** Tells the pages to connect anew. */
  close(): void {
    clearInterval(this.#beating);
    for (const socket of this.#server.clients) socket.close(RESTARTING);
  }

  /** For those that did not answer `close`. */
  terminate(): void {
    for (const socket of this.#server.clients) socket.terminate();
  }
}
