import type { IncomingMessage } from 'node:http';
import type { Deck } from '../../deck/deck.js';
import { mediaOf } from '../../deck/media.js';

const escape = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The server's address as the caller has it. A chat fetches a link's picture only from a whole one. */
export function addressOf({ headers }: IncomingMessage, isProxied: boolean): string {
  const forwarded = (name: string) =>
    isProxied ? headers[`x-forwarded-${name}`]?.toString() : undefined;
  const prefix = forwarded('prefix')?.replace(/\/$/, '') ?? '';
  return `${forwarded('proto') ?? 'http'}://${forwarded('host') ?? headers.host ?? ''}${prefix}/`;
}

/** What a chat shows of the link. None draws an SVG. */
function previewOf(deck: Deck, code: string, address: string) {
  const picture = mediaOf({ cards: deck.cards }).find((one) => /\.(jpg|png|gif|webp)$/.test(one));
  return {
    'og:type': 'website',
    'og:site_name': 'Flipdeck',
    'og:title': deck.title ?? 'Flipdeck',
    'og:image': address + (picture ? `decks/${code}/${picture}` : 'icon-512.png'),
  };
}

/** The code in what follows `/d/`. A chat may have taken a full stop or a bracket for part of the link. */
export const codeIn = (path: string): string => /^[a-z\d]*/i.exec(path)?.[0] ?? '';

/** The app's own page, served at `/d/` and `path`, with the homework that it is to open. */
export function pupilPage(app: string, path: string, address: string, deck?: Deck): string {
  const code = codeIn(path);
  const preview = Object.entries(deck ? previewOf(deck, code, address) : {});
  const head = [
    `<base href="${'../'.repeat(path.split('/').length)}">`,
    `<title>${escape(deck?.title ?? 'Flipdeck')}</title>`,
    `<meta name="flipdeck-homework" content="${escape(code)}">`,
    '<meta name="robots" content="noindex">',
    ...preview.map(([name, value]) => `<meta property="${name}" content="${escape(value)}">`),
  ];
  return app.replace(/<title>.*?<\/title>/, () => head.join('\n'));
}
