import { raceCodeIn } from '../../rules/protocol.js';
import type { Exchange, Route } from '../http/exchange.js';
import { GAME_STYLE, sendPage } from '../pages/page.js';

const STYLE = `${GAME_STYLE}
[slot=refused] { padding: 12px; color: inherit; font-weight: 600 }
memory-game { outline: none }
memory-game::part(status) { display: none }
pin-form { padding: 12px }`;

/** Opens the socket that `SocketTo` takes over. Its three round trips then pass while the script loads. */
function earlySocketFor(path: string) {
  const code = raceCodeIn(path);
  if (!code) return [];
  const address = `new URL('races/${code}', document.baseURI.replace('http', 'ws'))`;
  return [`<script>earlySocket = new WebSocket(${address})</script>`];
}

/** The pupils' page, where a PIN is typed or a race is played. Its script reads the code from the address. */
export function racePages(app: string): Route[] {
  const send = (exchange: Exchange, path: string) =>
    sendPage(exchange, app, {
      script: 'race-page',
      path,
      title: 'Flipdeck',
      head: earlySocketFor(path),
      style: STYLE,
      body: '<header></header>',
    });
  // A phone's keyboard may begin a typed word with a capital.
  return [['GET', /^\/(join\/?|r\/.*)$/i, send]];
}
