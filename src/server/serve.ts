import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocketServer } from 'ws';
import { HEARTBEAT, ROOM_PATH } from '../rules/protocol.js';
import { senderAt, senderOf } from './http/address.js';
import { Connection } from './rooms/connection.js';
import { fits, Tally } from './limits.js';
import { Decks } from './decks/decks.js';
import { deckRoutes } from './decks/routes.js';
import { onNetwork } from './directions.js';
import { pathOf } from './http/exchange.js';
import { answerRequests } from './http/requests.js';
import { Rooms } from './rooms/rooms.js';
import { roomRoutes } from './rooms/routes.js';
import { digest } from './secrets.js';
import type { Services } from './services.js';

const MAX_MESSAGE_BYTES = 64_000;
const NO_CAP = { total: Infinity, each: Infinity };
const RESTARTING = 1012;
/** Connections beat in this many groups, so that thousands never hold up a move. */
const GROUPS = 100;

export interface Settings {
  readonly host: string;
  readonly port: number;
  /** The folder of the built app. */
  readonly app: string;
  /** Whether a proxy in front says who is calling. */
  readonly isProxied: boolean;
  /** Whoever has it may publish decks. */
  readonly key: string;
}

export interface Serving {
  readonly address: AddressInfo;
  /** Stores what was begun, and tells pages to connect anew. */
  close(): Promise<void>;
}

/** Serves the app, the rooms and the published decks on one port. */
export async function serve(services: Services, settings: Settings): Promise<Serving> {
  const { store, limits, log } = services;
  const { host, port, app, isProxied } = settings;
  const rooms = new Rooms(store, limits, log);
  const decks = new Decks(services);
  const network = (): string[] => onNetwork(server.address() as AddressInfo);
  const routes = [...roomRoutes(rooms), ...deckRoutes(decks, limits, settings, network)];
  const answer = answerRequests(services, routes, app);
  const server = createServer((request, response) =>
    answer(request, response, senderOf(request, isProxied)),
  );
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  const [open, players] = [new Tally(), new Tally()];
  const groups = Array.from({ length: GROUPS }, () => new Set<Connection>());
  let [joins, beats] = [0, 0];

  server.setTimeout(6 * HEARTBEAT);
  server.on('connection', (socket) => {
    const cap = isProxied ? { ...limits.sockets, each: Infinity } : limits.sockets;
    if (!open.hold(senderAt(socket.remoteAddress), 1, cap, socket)) socket.destroy();
  });
  server.on('upgrade', (request, stream, head) => {
    const [, code] = ROOM_PATH.exec(pathOf(request)) ?? [];
    if (!code) return void stream.destroy();
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const sender = senderOf(request, isProxied);
      const isPastLimit = !fits(players.of(sender), 1, limits.players);
      players.hold(sender, 1, NO_CAP, socket);
      const connection = new Connection(socket, rooms, digest(code), { sender, isPastLimit });
      const group = groups[joins++ % GROUPS]?.add(connection);
      socket.on('close', () => group?.delete(connection));
    });
  });

  await once(server.listen({ host, port, backlog: 4096 }), 'listening');
  const beating = setInterval(
    () => groups[beats++ % GROUPS]?.forEach((connection) => connection.beat()),
    HEARTBEAT / GROUPS,
  );

  return {
    address: server.address() as AddressInfo,
    async close() {
      clearInterval(beating);
      const closed = once(server.close(), 'close');
      for (const socket of sockets.clients) socket.close(RESTARTING);
      decks.close();
      await rooms.close();
      await Promise.race([closed, sleep(1_000, undefined, { ref: false })]);
      server.closeAllConnections();
      for (const socket of sockets.clients) socket.terminate();
      await store.close();
    },
  };
}
