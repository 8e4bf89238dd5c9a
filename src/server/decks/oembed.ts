import { Problem } from '../../deck/problem.js';
import { openTag } from '../../markup/tags.js';
import { sendJson, type Exchange } from '../http/exchange.js';
import { addressOf } from '../pages/address.js';
import type { Settings } from '../serve.js';
import type { Decks } from './decks.js';
import { codeIn, titleOf } from './page.js';

/** WordPress scales a frame of a video's shape, such as a square, with its column: too low on a phone. */
const SIZE = { width: 640, height: 720 };

/** The code of one of this server's short links, over either scheme. */
function codeOfLink(link: string, address: string) {
  const [url, home] = [link, `${address}d/`].map((one) => URL.canParse(one) && new URL(one));
  const isOwn = url && home && url.host === home.host && url.pathname.startsWith(home.pathname);
  if (!isOwn) throw new Problem('homeworkGone');
  return codeIn(url.pathname.slice(home.pathname.length));
}

function within(usual: number, most: string | null) {
  const limit = Math.floor(Number(most));
  return limit > 0 ? Math.min(usual, limit) : usual;
}

/** Tells a site how to embed a short link, as https://oembed.com describes. */
export async function sendOembed(
  { request, response }: Exchange,
  decks: Decks,
  { isProxied }: Settings,
): Promise<unknown> {
  const query = new URLSearchParams(request.url?.replace(/^[^?]*/, ''));
  if ((query.get('format') ?? 'json') !== 'json')
    return sendJson(response, 501, { message: 'The only format is json.' });

  const address = addressOf(request, isProxied);
  const code = codeOfLink(query.get('url') ?? '', address);
  const title = titleOf((await decks.editionAt(code)).deck);
  const width = within(SIZE.width, query.get('maxwidth'));
  const height = within(SIZE.height, query.get('maxheight'));
  const frame = openTag('iframe', {
    src: `${address}d/${code}`,
    title,
    width: String(width),
    height: String(height),
    frameborder: '0',
    style: 'max-width: 100%',
    allow: 'fullscreen',
  });
  return sendJson(response, 200, {
    version: '1.0',
    type: 'rich',
    provider_name: 'Flipdeck',
    provider_url: address,
    title,
    width,
    height,
    html: `${frame}</iframe>`,
  });
}
