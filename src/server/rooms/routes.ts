import { ROOM_PATH } from '../../rules/protocol.js';
import { reserveForm } from '../http/deck-form.js';
import type { Route } from '../http/exchange.js';
import { sendMedium } from '../http/media.js';
import { digest } from '../secrets.js';
import type { SocketRoute } from '../sockets/sockets.js';
import { Connection } from './connection.js';
import type { Rooms } from './rooms.js';
import { receiveDeck } from './upload.js';

/** A room's code goes no further than this file. */
export const roomSocket = (rooms: Rooms): SocketRoute => [
  ROOM_PATH,
  (link, hello, code) => new Connection(link, hello, rooms, digest(code)),
];

/** All that a room does without its socket. */
export const roomRoutes = (rooms: Rooms): Route[] => [
  [
    'PUT',
    /^\/rooms\/([\w-]{1,64})\/deck$/,
    async (exchange, code) => {
      if (!reserveForm(exchange)) return;
      await receiveDeck(exchange.request, rooms, digest(code));
      exchange.response.writeHead(204).end();
    },
  ],
  [
    'GET',
    /^\/rooms\/([\w-]{1,64})\/media\/(.+)$/,
    (exchange, code, name) => sendMedium(exchange, rooms.services.store.rooms, digest(code), name),
  ],
];
