import type { Deck, Face } from '../../src/deck/deck.js';
import { Problem } from '../../src/deck/problem.js';

/** The elements that match, be they the root or within it. */
const all = <Found extends Element>(root: Element, selector: string) => [
  ...(root.matches(selector) ? [root as Found] : []),
  ...root.querySelectorAll<Found>(selector),
];

/** Selects what says more than its text does. */
export const MARKED_UP = ':is(dt,dd,figcaption) :is(sup,sub,ruby,math)';

/** Gives a new copy of the markup that a text was read from, if that says more than the text. */
export type Markup = (text?: string) => Node | undefined;

/** The markup of each deck that was read from child content with some. */
export const markupOf = new WeakMap<Deck, Markup>();

type TextOf = (node: Node) => string;

/** The text as it would show: with a space at each line break, and no media's fallback text. */
export function plainText(node: Node, textOf: TextOf = plainText): string {
  if (node instanceof Text) return node.data;
  const { nodeName, childNodes } = node;
  if (/AUDIO|SCRIPT|STYLE/.test(nodeName)) return '';
  const text = [...childNodes].map((child) => textOf(child)).join('');
  return (/^(BR|P|DIV|LI)$/.test(nodeName) ? ` ${text} ` : text).replace(/\s+/g, ' ');
}

/** A lazy loader leaves a placeholder in `src`, and `srcset` lists its smallest picture first. */
function addressOf(media?: HTMLElement) {
  const [address] = ['data-src', 'src'].map((name) => media?.getAttribute(name)).filter(Boolean);
  return address ?? /\S*[^\s,]/.exec(media?.getAttribute('srcset') ?? '')?.[0];
}

function faceOf(element: Element, textOf: TextOf): Face {
  const [image] = all<HTMLImageElement>(element, 'img');
  const [audio] = all<HTMLAudioElement>(element, 'audio[src],audio source');
  return {
    text: textOf(element),
    lang: (element.querySelector<HTMLElement>('[lang]') ?? element.closest('dl[lang],dl [lang]'))
      ?.lang,
    image: addressOf(image),
    alt: image?.alt ?? audio?.closest('audio')?.title,
    audio: addressOf(audio),
    credit: image?.dataset.credit,
  };
}

/** A term pairs with its first description, and a second is the note. Lone media are twins. */
function cardOf(entry: Element, textOf: TextOf) {
  let match = entry.matches('dt') ? entry.nextElementSibling : null;
  while (match && !match.matches('dd')) match = match.nextElementSibling;
  const note = match
    ? match.nextElementSibling?.closest('dd')
    : entry.closest('figure')?.querySelector('figcaption');
  return {
    face: faceOf(entry, textOf),
    match: match && faceOf(match, textOf),
    note: note && textOf(note),
  };
}

/** Reads an unchecked deck from an element's children. Returns nothing if they are not meant as one. */
export function readChildDeck(host: Element, textOf: TextOf = plainText): unknown {
  const find = (selector: string) =>
    [...host.children].flatMap((child) => (child.slot ? [] : all(child, selector)));
  const cards = find(':is(dt,img,audio):not(dl dt *,dl dd *)').map((entry) =>
    cardOf(entry, textOf),
  );
  if (!cards.length && find('ul,ol,table').length) throw new Problem('notContent');
  return cards.length || find('dl').length ? { cards } : undefined;
}
