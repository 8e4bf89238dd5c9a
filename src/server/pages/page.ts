import { readFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { languageOf } from '../../locales/languages.js';
import { escape, openTag } from '../../markup/tags.js';
import { sendCompressed } from '../http/compressed.js';
import type { Exchange } from '../http/exchange.js';

/** A page for pupils, which has none of the app around it. */
export interface Page {
  /** Its name in `scripts/vite/pages.ts`. */
  readonly script: string;
  /** Where it is served, without the first slash. Its addresses are relative to the server's. */
  readonly path: string;
  readonly title: string;
  /** Unset, it is the browser's. */
  readonly lang?: string;
  /** What its script reads with `pageData`. */
  readonly data?: unknown;
  /** These three are written as they are. */
  readonly head?: readonly string[];
  readonly style?: string;
  readonly body: string;
}

/** The built file of each source file that a script loads on demand. */
type Manifest = Partial<Record<string, { file: string }>>;

const manifests = new Map<string, Manifest>();

async function manifestOf(app: string, script: string) {
  const path = join(app, 'embed', `${script}.json`);
  const manifest = manifests.get(path) ?? (JSON.parse(await readFile(path, 'utf8')) as Manifest);
  manifests.set(path, manifest);
  return manifest;
}

const STYLE = `
html { height: 100%; overscroll-behavior: none; font-family: system-ui, sans-serif }
body { height: 100%; margin: 0; background: #f1f3f5 }
@media (prefers-color-scheme: dark) { body { background: #000 } }`;

/** For a page with a header above a memory game. */
export const GAME_STYLE = `
body { display: grid; grid-template: auto minmax(300px, 1fr) / minmax(0, 1fr) }
header { display: flex; align-items: center; gap: 8px; box-sizing: border-box; width: 100%; max-width: 1024px; min-height: 52px; margin-inline: auto; padding: 8px 12px 0 }
h1 { margin: 0; margin-inline-end: auto; padding-inline: 4px; overflow: hidden; font-size: 1.25rem; text-overflow: ellipsis; white-space: nowrap }
header > :is(a, button) { display: grid; flex: none; place-items: center; min-width: 44px; height: 44px; padding: 0; border: 0; border-radius: 22px; background: #7882; color: inherit; cursor: pointer }
header > a { padding-inline: 14px; font-size: 0.875rem; font-weight: 600; text-decoration: none }
header svg { width: 22px; height: 22px; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round }
main { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr) }
memory-game { height: 100% }
memory-game::part(game) { padding: 8px 8px 12px }
memory-game::part(result) { border-radius: 0 }
.calm { font-size: 125% }`;

const inWeight = (weight: number) => `<span style="font-weight: ${weight}">a1</span>`;

/** A browser's first use of each font, of Intl and of storage is slow, so that happens while the script downloads. */
const WARM_UP = `
<p style="position: fixed; visibility: hidden">${[400, 500, 600, 700].map(inWeight).join('')}</p>
<script>
setTimeout(() => {
  new Intl.PluralRules().select(1), new Intl.NumberFormat().format(1);
  try { localStorage.length, sessionStorage.length } catch {}
});
</script>`;

/** Browsers list their languages in the order of their weights. */
function languageFor({ headers }: IncomingMessage, lang = '') {
  const accepted = headers['accept-language']?.match(/(?<=^|,\s*)[\w-]+/g) ?? [];
  return languageOf([lang, ...accepted.slice(0, 20)].find(languageOf) ?? '') ?? 'en';
}

/** The page names all that it starts with, so that nothing waits for a round trip after its script. */
export async function sendPage(exchange: Exchange, app: string, page: Page): Promise<void> {
  const { script, path, title, data, head = [], style = '', body } = page;
  const language = languageFor(exchange.request, page.lang);
  const manifest = await manifestOf(app, script);
  const translation = manifest[`src/locales/compiled/${language}/memory.ts`]?.file;
  const json = JSON.stringify(data ?? null).replaceAll('<', '\\u003c');
  const text = [
    '<!doctype html>',
    openTag('html', { lang: language }),
    '<head>',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    openTag('base', { href: `./${'../'.repeat(path.split('/').length - 1)}` }),
    `${openTag('script', { type: 'module', src: `embed/${script}.js` })}</script>`,
    translation ? openTag('link', { rel: 'modulepreload', href: `embed/${translation}` }) : '',
    `<title>${escape(title)}</title>`,
    '<meta name="color-scheme" content="light dark">',
    '<meta name="robots" content="noindex">',
    '<link rel="icon" href="icon-192.png">',
    ...head,
    `<style>${STYLE}${style}</style>`,
    '</head>',
    '<body>',
    body,
    '<noscript>Flipdeck needs JavaScript.</noscript>',
    `<script type="application/json" id="data">${json}</script>`,
    WARM_UP,
    '</body>',
    '</html>',
  ].join('\n');
  if (exchange.reserve(text.length)) await sendCompressed(exchange, 'text/html', [text]);
}
