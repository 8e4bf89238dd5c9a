import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Problem, type Cause } from '../../deck/problem.js';
import { PROTOCOL } from '../../rules/protocol.js';
import { stayAwakeFor } from '../batch.js';
import { onFirstClose } from '../closing.js';
import type { Services } from '../services.js';
import { Tally } from '../limits.js';
import { faultOf } from '../sockets/messages.js';
import { appFiles } from './app-files.js';
import { pathOf, sendJson, type Exchange, type Route } from './exchange.js';

/** Any other problem is a 400. */
const STATUSES: Partial<Record<Cause[0], number>> = {
  wrongKey: 401,
  notOwner: 401,
  homeworkGone: 404,
  wrongPin: 404,
  roomNotHost: 409,
  resultsFull: 409,
  resultTooLarge: 413,
  tooManyRequests: 429,
};

const PREFLIGHT = {
  'access-control-allow-methods': 'PUT, DELETE',
  'access-control-allow-headers': 'authorization, content-type',
  'access-control-max-age': '86400',
};

const health = ({ store }: Services): Route => [
  'GET',
  /^\/health$/,
  async ({ response }) => {
    await Promise.race([
      store.check(),
      sleep(2_000, undefined, { ref: false }).then(() =>
        Promise.reject(new Error('The store is silent.')),
      ),
    ]);
    sendJson(response, 200, { status: 'ok', protocol: PROTOCOL });
  },
];

type Answer = (request: IncomingMessage, response: ServerResponse, sender: string) => void;

/** Answers all that is not a socket: by the first route that fits, or else with a file of the app. */
export function answerRequests(services: Services, given: readonly Route[], app: string): Answer {
  const { limits, log } = services;
  const routes = [health(services), ...given];
  const inTransit = new Tally();
  const sendFile = appFiles(app);

  async function answer(exchange: Exchange) {
    const { request, response } = exchange;
    const asked = request.method === 'HEAD' ? 'GET' : request.method;
    const path = pathOf(request);
    const [, pattern, route] =
      routes.find(([method, pattern]) => method === asked && pattern.test(path)) ?? [];
    if (route) await route(exchange, ...(pattern?.exec(path)?.slice(1) ?? []));
    else if (asked === 'GET') sendFile(exchange);
    else if (asked === 'OPTIONS') response.writeHead(204, PREFLIGHT).end();
    else response.writeHead(404).end();
  }

  function refuse(response: ServerResponse, error: unknown) {
    if (response.headersSent) response.destroy();
    else if (error instanceof Problem)
      sendJson(response, STATUSES[error.cause[0]] ?? 400, faultOf(error));
    else {
      log('error', { message: String(error) });
      sendJson(response, 503, { status: 'unavailable' });
    }
  }

  return (request, response, sender) => {
    // Any site may load the embeds, use rooms and hand in. Nothing here rests on cookies.
    response.setHeader('access-control-allow-origin', '*');
    // A response that waits behind another never closes by itself.
    const ends = [response, request.socket];
    stayAwakeFor(new Promise<void>((resolve) => onFirstClose(ends, resolve)));
    function reserve(bytes: number) {
      const fits = inTransit.hold(sender, bytes, limits.bytesInTransit, ...ends);
      if (!fits) response.writeHead(503).end();
      return fits;
    }
    answer({ request, response, sender, reserve }).catch((error: unknown) =>
      refuse(response, error),
    );
  };
}
