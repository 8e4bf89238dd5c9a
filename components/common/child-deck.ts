import type { Face } from '../../src/deck/deck.js';
import { Problem } from '../../src/deck/problem.js';

/** The elements that match, be they the root or within it. */
const all = <Found extends Element>(root: Element, selector: string) => [
  ...(root.matches(selector) ? [root as Found] : []),
  ...root.querySelectorAll<Found>(selector),
];

/** The elements that a memory card shows as they are written. */
export const MARKUP = 'sup,sub,ruby,math';

/** What stands before, between and after the children of MathML, to say it in one line. */
const SIGNS: Partial<Record<string, string[]>> = {
  mfrac: [' ', '/', ' '],
  msup: ['', '^', ''],
  msub: ['', '_', ''],
  msubsup: ['', '_', '^', ''],
  mroot: ['', '^(1/', ')'],
};

/** Brackets all but a number or one sign, so that 2 to the n+1 does not read as 2^n+1. */
const grouped = (text: string) => text.trim().replace(/^(?![-−]?([\d.]+|.)$).+/, '($&)');

/** The text as it would be typed: with a space at each line break, and no media's fallback text. */
export function textOf(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
  const { nodeName, childNodes, children } = node;
  if (/AUDIO|SCRIPT|STYLE|RP|annotation/.test(nodeName)) return '';
  const raw = SIGNS[nodeName];
  if (raw) return String.raw({ raw }, ...[...children].map(textOf).map(grouped));
  const text = node.getAttribute('alttext') ?? [...childNodes].map(textOf).join('');
  // A raised 3 after 10 must not read as 103, but an ordinal's ending is no power.
  if (nodeName === 'SUP' && !/^(st|nd|rd|th|er|re|ème)$/.test(text)) return `^${grouped(text)}`;
  if (nodeName === 'msqrt') return `√${grouped(text)}`;
  if (nodeName === 'RT') return `(${text})`;
  return (/^(BR|P|DIV|LI)$/.test(nodeName) ? ` ${text} ` : text).replace(/\s+/g, ' ');
}

/** A lazy loader leaves a placeholder in `src`, and `srcset` lists its smallest picture first. */
function addressOf(media?: HTMLElement) {
  const [address] = ['data-src', 'src'].map((name) => media?.getAttribute(name)).filter(Boolean);
  return address ?? /\S*[^\s,]/.exec(media?.getAttribute('srcset') ?? '')?.[0];
}

function faceOf(element: Element): Face {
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
function cardOf(entry: Element) {
  let match = entry.matches('dt') ? entry.nextElementSibling : null;
  while (match && !match.matches('dd')) match = match.nextElementSibling;
  const note = match
    ? match.nextElementSibling?.closest('dd')
    : entry.closest('figure')?.querySelector('figcaption');
  return { face: faceOf(entry), match: match && faceOf(match), note: note && textOf(note) };
}

/** Reads an unchecked deck from an element's children. Returns nothing if they are not meant as one. */
export function readChildDeck(host: Element): unknown {
  const find = (selector: string) =>
    [...host.children].flatMap((child) => (child.slot ? [] : all(child, selector)));
  const cards = find(':is(dt,img,audio):not(dl dt *,dl dd *)').map(cardOf);
  if (!cards.length && find('ul,ol,table').length) throw new Problem('notContent');
  return cards.length || find('dl').length ? { cards } : undefined;
}
