import { Problem } from '../../deck/problem.js';
import { RACE_PATH } from '../../rules/protocol.js';
import { senderAt } from '../http/address.js';
import { reserveForm } from '../http/deck-form.js';
import { sendJson, type Route } from '../http/exchange.js';
import { sendMedium } from '../http/media.js';
import { digest } from '../secrets.js';
import type { SocketRoute } from '../sockets/sockets.js';
import { HostPage } from './host.js';
import { Pins } from './pins.js';
import { PupilPage } from './pupil.js';
import type { Races } from './races.js';
import { receiveDeck } from './upload.js';

const THIS_MACHINE = ['127.0.0.1', '::1'].map(senderAt);

/** `network` gives the server's addresses in the local network, which only a host on the same machine is told. */
export const raceSocket = (races: Races, network: () => string[]): SocketRoute => [
  RACE_PATH,
  (link, hello, code) => {
    if (hello.game === 'race') return new PupilPage(link, hello, races.open(digest(code)));
    if (hello.game !== 'race-host') throw new Problem('roomGame');
    const addresses = THIS_MACHINE.includes(link.sender) ? network() : [];
    return new HostPage(link, hello, races.open(digest(code)), code, addresses);
  },
];

/** All that a race does without its socket. */
export function raceRoutes(races: Races): Route[] {
  const pins = new Pins(races.services);
  return [
    [
      'PUT',
      /^\/races\/([\w-]{1,64})\/deck$/,
      async (exchange, code) => {
        if (!reserveForm(exchange)) return;
        await receiveDeck(exchange.request, races, digest(code));
        exchange.response.writeHead(204).end();
      },
    ],
    [
      'GET',
      /^\/races\/([\w-]{1,64})\/media\/(.+)$/,
      (exchange, code, name) =>
        sendMedium(exchange, races.services.store.races, digest(code), name),
    ],
    [
      'GET',
      /^\/pins\/([^/]*)$/,
      async ({ response, sender }, pin) =>
        sendJson(response, 200, { code: await pins.codeOf(pin, sender) }),
    ],
  ];
}
