import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Deck } from '../../deck/deck.js';
import { mediaOf } from '../../deck/media.js';
import { Problem } from '../../deck/problem.js';
import { escape, openTag } from '../../markup/tags.js';
import type { HomeworkPage } from '../../rules/homework.js';
import { sendCompressed } from '../http/compressed.js';
import type { Exchange } from '../http/exchange.js';
import { addressOf } from '../pages/address.js';
import { GAME_STYLE, sendPage } from '../pages/page.js';
import type { Settings } from '../serve.js';
import type { Decks } from './decks.js';

const STYLE = `${GAME_STYLE}
[role=alert] { max-width: 30rem; margin: 12px auto auto; padding: 20px; border-radius: 24px; background: Canvas }`;

/** The code in what follows `/d/`. A chat may have taken a full stop or a bracket for part of the link. */
export const codeIn = (path: string): string => /^[a-z\d]*/i.exec(path)?.[0].toLowerCase() ?? '';

export const titleOf = (deck?: Deck): string => deck?.title ?? 'Flipdeck';

/** What a chat shows of the link, and where a site learns how to embed it. No chat draws an SVG. */
function previewOf(deck: Deck, code: string, address: string) {
  const picture = mediaOf({ cards: deck.cards }).find((one) => /\.(jpg|png|gif|webp)$/.test(one));
  const properties = Object.entries({
    'og:type': 'website',
    'og:site_name': 'Flipdeck',
    'og:title': titleOf(deck),
    'og:image': address + (picture ? `decks/${code}/${picture}` : 'icon-512.png'),
  });
  const query = new URLSearchParams({ url: `${address}d/${code}`, format: 'json' });
  const href = `${address}oembed?${query}`;
  return [
    ...properties.map(([property, content]) => openTag('meta', { property, content })),
    openTag('link', { rel: 'alternate', type: 'application/json+oembed', href }),
  ];
}

/** The page at `/d/` and `path`. If the deck cannot be had, its script says why in the pupil's language. */
export async function sendPupilPage(
  exchange: Exchange,
  decks: Decks,
  { app, isProxied }: Settings,
  path: string,
): Promise<void> {
  const { request, response } = exchange;
  const code = codeIn(path);
  const edition = await decks.editionAt(code).catch((error: unknown) => {
    response.statusCode = error instanceof Problem ? 404 : 503;
  });
  const homework = edition ? { deck: edition.deck, options: edition.options } : undefined;
  const title = titleOf(homework?.deck);
  await sendPage(exchange, app, {
    script: 'homework-page',
    path: `d/${path}`,
    title,
    lang: homework?.options.lang,
    data: { code, homework, isGone: response.statusCode === 404 } satisfies HomeworkPage,
    head: homework && previewOf(homework.deck, code, addressOf(request, isProxied)),
    style: STYLE,
    body: `<header><h1 dir="auto">${escape(title)}</h1></header>`,
  });
}

/** A worker serves only the pages of the folder that it comes from. */
export async function sendWorker(exchange: Exchange, { app }: Settings): Promise<void> {
  const script = await readFile(join(app, 'embed/homework-worker.js'));
  await sendCompressed(exchange, 'text/javascript', [script]);
}
