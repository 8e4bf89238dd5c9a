import { reserveForm } from '../http/deck-form.js';
import type { Route } from '../http/exchange.js';
import { sendMedium } from '../http/media.js';
import { digest } from '../secrets.js';
import type { Rooms } from './rooms.js';
import { receiveDeck } from './upload.js';

/** All that a room does without its socket. Its code goes no further than here. */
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
    (exchange, code, name) => sendMedium(exchange, rooms.store.rooms, digest(code), name),
  ],
];
