import * as v from 'valibot';
import { Problem } from '../../deck/problem.js';
import { Allowances } from '../allowance.js';
import { sendCompressed } from '../http/compressed.js';
import { readForm, reserveForm, uploadIn } from '../http/deck-form.js';
import { sendJson, tokenOf, type Exchange, type Route } from '../http/exchange.js';
import { sendMedium } from '../http/media.js';
import type { Limits } from '../limits.js';
import { memory, memoryOptions } from '../rooms/games/memory.js';
import { checked, parsed } from '../sockets/messages.js';
import { digest } from '../secrets.js';
import type { Settings } from '../serve.js';
import { keyOf, type Decks } from './decks.js';
import { sendOembed } from './oembed.js';
import { sendPupilPage, sendWorker } from './page.js';
import { handIn, MAX_RESULT_BYTES, reportOf, resultsOf } from './results.js';

const homeworkOptions = v.object({
  ...memoryOptions.entries,
  speak: v.optional(v.boolean()),
  lang: v.optional(v.pipe(v.string(), v.regex(/^[\w-]{2,35}$/))),
});

/** The same picture keeps its name through an edit, and so its pair keeps its results. */
const stemOf = async (medium: Blob) =>
  digest(new Uint8Array(await medium.arrayBuffer())).slice(0, 32);

async function homeworkIn({ request }: Exchange) {
  const form = await readForm(request);
  const options = checked(homeworkOptions, parsed(form.get('options') ?? '{}'));
  const upload = await uploadIn(form, stemOf);
  memory.check(upload.deck);
  return [upload, options] as const;
}

const at = (rest = '') => new RegExp(`^/decks/([\\w-]{1,64})${rest}$`);

const done = ({ response }: Exchange) => response.writeHead(204).end();

/** Publishing, the pupil's page, handing in and the results. `network` gives the server's addresses there. */
export function deckRoutes(
  decks: Decks,
  limits: Limits,
  settings: Settings,
  network: () => string[],
): Route[] {
  const [handIns, wrongKeys] = [new Allowances(limits.handIns), new Allowances(limits.wrongKeys)];

  /** A key that a person chose may be short, so guesses are slowed. Digests keep the comparison's time from telling. */
  function checkKey({ request, sender }: Exchange) {
    if (!wrongKeys.has(sender)) throw new Problem('tooManyRequests');
    if (digest(tokenOf(request)) === digest(settings.key)) return;
    wrongKeys.spend(sender);
    throw new Problem('wrongKey');
  }

  async function owned({ request }: Exchange, code: string) {
    const token = tokenOf(request);
    const published = token && (await decks.find(code));
    if (!published || published.token !== digest(token)) throw new Problem('notOwner');
    return published;
  }

  /** An app on the server's own machine cannot tell by itself how pupils reach it. */
  function confirmKey(exchange: Exchange) {
    checkKey(exchange);
    return Promise.resolve(sendJson(exchange.response, 200, { network: network() }));
  }

  async function publish(exchange: Exchange) {
    checkKey(exchange);
    if (!reserveForm(exchange)) return;
    sendJson(exchange.response, 201, await decks.publish(...(await homeworkIn(exchange))));
  }

  async function replace(exchange: Exchange, code: string) {
    const { key } = await owned(exchange, code);
    if (!reserveForm(exchange)) return;
    await decks.replace(key, ...(await homeworkIn(exchange)));
    done(exchange);
  }

  async function unpublish(exchange: Exchange, code: string) {
    await decks.collection.remove((await owned(exchange, code)).key);
    done(exchange);
  }

  async function sendHomework(exchange: Exchange, code: string, isDeckAlone: boolean) {
    const { deck, options } = await decks.editionAt(code);
    const text = JSON.stringify(isDeckAlone ? deck : { deck, options });
    if (exchange.reserve(text.length)) await sendCompressed(exchange, 'application/json', [text]);
  }

  async function receiveResult(exchange: Exchange, code: string) {
    const { request, response, sender, reserve } = exchange;
    if (!handIns.has(sender)) throw new Problem('tooManyRequests');
    handIns.spend(sender);
    const length = Number(request.headers['content-length'] ?? MAX_RESULT_BYTES);
    if (length > MAX_RESULT_BYTES) throw new Problem('resultTooLarge');
    if (!reserve(length)) return;
    const isNew = await handIn(decks, await decks.find(code), request);
    sendJson(response, isNew ? 201 : 200, { status: 'stored' });
  }

  async function sendResults(exchange: Exchange, code: string) {
    const results = await resultsOf(decks, await owned(exchange, code));
    await sendCompressed(exchange, 'application/json', results);
  }

  async function sendReport(exchange: Exchange, code: string) {
    const known = new URLSearchParams(exchange.request.url?.split('?')[1]).get('known');
    const report = await reportOf(decks, await owned(exchange, code), known);
    if (report) await sendCompressed(exchange, 'application/json', report);
    else done(exchange);
  }

  async function removeResult(exchange: Exchange, code: string, id: string) {
    await decks.collection.removeResult((await owned(exchange, code)).key, id);
    done(exchange);
  }

  return [
    ['GET', /^\/key$/, confirmKey],
    ['POST', /^\/decks$/, publish],
    ['PUT', at(), replace],
    ['DELETE', at(), unpublish],
    ['GET', /^\/d\/worker\.js$/, (exchange) => sendWorker(exchange, settings)],
    ['GET', /^\/d\/(.+)$/, (exchange, path) => sendPupilPage(exchange, decks, settings, path)],
    ['GET', /^\/oembed$/, (exchange) => sendOembed(exchange, decks, settings)],
    ['GET', at(), (exchange, code) => sendHomework(exchange, code, false)],
    ['GET', at('/deck\\.json'), (exchange, code) => sendHomework(exchange, code, true)],
    [
      'GET',
      at('/media/(.+)'),
      (exchange, code, name) => sendMedium(exchange, decks.collection, keyOf(code), name),
    ],
    ['POST', at('/results'), receiveResult],
    ['GET', at('/results'), sendResults],
    ['GET', at('/report'), sendReport],
    ['DELETE', at('/results/([\\w-]+)'), removeResult],
  ];
}
