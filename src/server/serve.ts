import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { HEARTBEAT } from '../rules/protocol.js';
import { senderAt, senderOf } from './http/address.js';
import { Tally } from './limits.js';
import { Decks } from './decks/decks.js';
import { deckRoutes } from './decks/routes.js';
import { onNetwork } from './directions.js';
import { answerRequests } from './http/requests.js';
import { racePages } from './races/pages.js';
import { Races } from './races/races.js';
import { raceRoutes, raceSocket } from './races/routes.js';
import { Rooms } from './rooms/rooms.js';
import { roomRoutes, roomSocket } from './rooms/routes.js';
import type { Services } from './services.js';
import { Sockets } from './sockets/sockets.js';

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
  const { store, limits } = services;
  const { host, port, app, isProxied } = settings;
  const rooms = new Rooms(services);
  const races = new Races(services);
  const decks = new Decks(services);
  const network = (): string[] => onNetwork(server.address() as AddressInfo);
  const routes = [
    ...roomRoutes(rooms),
    ...raceRoutes(races),
    ...racePages(app),
    ...deckRoutes(decks, limits, settings, network),
  ];
  const socketRoutes = [roomSocket(rooms), raceSocket(races, network)];
  const answer = answerRequests(services, routes, app);
  const server = createServer((request, response) =>
    answer(request, response, senderOf(request, isProxied)),
  );
  const sockets = new Sockets(services, socketRoutes);
  const open = new Tally();

  server.setTimeout(6 * HEARTBEAT);
  server.on('connection', (socket) => {
    const cap = isProxied ? { ...limits.sockets, each: Infinity } : limits.sockets;
    if (!open.hold(senderAt(socket.remoteAddress), 1, cap, socket)) socket.destroy();
  });
  server.on('upgrade', (request, stream, head) =>
    sockets.accept(request, stream, head, senderOf(request, isProxied)),
  );

  await once(server.listen({ host, port, backlog: 4096 }), 'listening');

  return {
    address: server.address() as AddressInfo,
    async close() {
      const closed = once(server.close(), 'close');
      sockets.close();
      decks.close();
      await Promise.all([rooms.close(), races.close()]);
      await Promise.race([closed, sleep(1_000, undefined, { ref: false })]);
      server.closeAllConnections();
      sockets.terminate();
      await store.close();
    },
  };
}
