import type { Deck } from '../deck/deck.js';
import { readdress } from '../deck/media.js';
import { Problem } from '../deck/problem.js';
import { escape, openTag } from '../markup/tags.js';
import type { Bundle } from '../media/bundle.js';
import { MAX_FILE_BYTES } from '../media/limits.js';
import { PACKED_ID, type Packed } from '../pictures/packed.js';
import { deckFiles } from './deck-file.js';
import { dataAddresses, inlineSize } from './inline.js';
import type { GameTag } from './markup.js';
import { zip, type ZipFile } from './zip.js';

export interface PageSetup extends GameTag {
  readonly lang: string;
  /** The text of the standalone game: one classic script, which also runs from a `file:` address. */
  readonly runtime: string;
  /** The library's pictures that the deck uses. */
  readonly pictures?: Packed;
}

const STYLE = `
html { height: 100%; color-scheme: light dark; background: light-dark(#f1f3f5, #000); }
body { height: 100%; margin: 0; padding: 12px; box-sizing: border-box; }
body > :first-child { height: max(100%, 300px); }
`;

/** Without a `<`, nothing in the data can end its script. */
const jsonOf = (data: unknown) => JSON.stringify(data).replaceAll('<', '\\u003c');

const dataBlock = (id: string, data: unknown) =>
  `<script type="application/json" id="${id}">${jsonOf(data)}</script>`;

/** A page that is filled by its game. */
const page = (
  deck: Deck,
  { tag, attributes, lang, pictures = {} }: PageSetup,
  script: string,
) => `<!doctype html>
${openTag('html', { lang })}
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(deck.title ?? 'Flipdeck')}</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
${openTag(tag, attributes)}</${tag}>
${dataBlock('flipdeck-deck', deck)}
${Object.keys(pictures).length ? dataBlock(PACKED_ID, pictures) : ''}
<script>
document.querySelector('${tag}').deck = JSON.parse(document.getElementById('flipdeck-deck').text);
</script>
${script}
</html>
`;

/** One HTML file that holds the game, the deck and its media. */
export async function toSingleFile(bundle: Bundle, setup: PageSetup): Promise<Blob> {
  if (inlineSize(bundle) > MAX_FILE_BYTES) throw new Problem('pageTooLarge');
  const runtime = setup.runtime.replace(/<(?=!--|\/?script)/gi, '\\x3c');
  // As one string, a page of photos would hold up the app, and be in memory several times over.
  const inlined = await dataAddresses(bundle, (address) => new Blob([jsonOf(address)]));
  const mark = crypto.getRandomValues(new Uint32Array(4)).join('-');
  const pieces: Blob[] = [];
  const deck = readdress(bundle.deck, (address) => {
    const piece = inlined.get(address);
    return piece ? `${mark}:${pieces.push(piece) - 1}` : address;
  });
  const parts = page(deck, setup, `<script>${runtime}</script>`)
    .split(new RegExp(`"${mark}:(\\d+)"`))
    .map((part, place) => (place % 2 ? (pieces[Number(part)] ?? '') : part));
  return new Blob(parts, { type: 'text/html' });
}

/** The files of a deck file, with a page and the game beside them. `more` is markup for the page's end. */
export const siteFiles = (bundle: Bundle, setup: PageSetup, more = ''): ZipFile[] => [
  ['index.html', page(bundle.deck, setup, `<script src="${setup.tag}.js"></script>${more}`)],
  [`${setup.tag}.js`, setup.runtime],
  ...deckFiles(bundle),
];

/** A zip that is ready to upload. */
export const toFolder = (bundle: Bundle, setup: PageSetup): Promise<Blob> =>
  zip(siteFiles(bundle, setup));
