import { sidesOf, type Card, type Deck, type Face } from '../deck/deck.js';
import { escape, openTag } from '../markup/tags.js';
import type { Bundle } from '../media/bundle.js';
import { inlineMedia, inlineSize } from './inline.js';
import type { GameTag } from './markup.js';

/** Site builders and clipboards cope badly with more. */
const MAX_BYTES = 1_000_000;

/** HTML runs white space together, so only text on one line comes through a list unchanged. */
const isOneLine = (text = '') => !/[^\S ]| {2}/.test(text);

const fitsList = ({ back, theme, decklist, cards }: Deck) =>
  !(back ?? theme ?? decklist) &&
  cards.every(
    (card) =>
      !card.pile &&
      isOneLine(card.note) &&
      sidesOf(card).every(
        ({ text, image, audio, alt, credit }) =>
          isOneLine(text) && !(image ?? audio ?? alt ?? credit),
      ),
  );

const item = (tag: string, { text = '', lang }: Face) =>
  `${openTag(tag, { lang })}${escape(text)}</${tag}>`;

/** A twin is written out twice, since a term alone would share the next one's description. */
function row(card: Card) {
  const [face, match] = sidesOf(card);
  const note = card.note ? item('dd', { text: card.note }) : '';
  return `    ${item('dt', face)}${item('dd', match)}${note}`;
}

const jsonAddress = (deck: Deck) =>
  `data:application/json,${JSON.stringify(deck).replace(/[%#?\s]/g, encodeURIComponent)}`;

/**
 * Markup that puts the game in a page: with a list that its owner can edit, or with JSON for a deck
 * that a list cannot hold. Nothing, if that would be too large to paste.
 */
export async function toSnippet(
  bundle: Bundle,
  { tag, attributes }: GameTag,
  script: string,
): Promise<string | undefined> {
  if (inlineSize(bundle) > MAX_BYTES) return undefined;
  const game = fitsList(bundle.deck)
    ? [openTag(tag, attributes), '  <dl>', ...bundle.deck.cards.map(row), '  </dl>']
    : [openTag(tag, { ...attributes, src: jsonAddress(await inlineMedia(bundle)) })];
  const loader = `${openTag('script', { type: 'module', src: script })}</script>`;
  const snippet = [loader, ...game, `</${tag}>`].join('\n');
  return snippet.length > MAX_BYTES ? undefined : snippet;
}

/** For sites that strip scripts. Some strip styles too, so the size is in attributes. */
export const toFrame = (src: string, title: string): string =>
  `${openTag('iframe', { src, title, width: '100%', height: '600', style: 'border: 0', allow: 'fullscreen' })}</iframe>`;
