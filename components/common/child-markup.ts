import type { Deck } from '../../src/deck/deck.js';
import { MARKED_UP, markupOf, plainText, readChildDeck } from './child-deck.js';

/** The elements that a memory card shows as they are written. */
const MARKUP = 'sup,sub,ruby,math';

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

/** The text as it would be typed. */
function typedText(node: Node): string {
  if (!(node instanceof Element)) return plainText(node);
  const { localName } = node;
  if (/^(rp|annotation)/.test(localName)) return '';
  const raw = SIGNS[localName];
  if (raw) return String.raw({ raw }, ...[...node.children].map(typedText).map(grouped));
  const text = node.getAttribute('alttext') ?? plainText(node, typedText);
  // A raised 3 after 10 must not read as 103, but an ordinal's ending is no power.
  if (localName === 'sup' && !/^(st|nd|rd|th|er|re|ème)$/.test(text)) return `^${grouped(text)}`;
  if (localName === 'msqrt') return `√${grouped(text)}`;
  return localName === 'rt' ? `(${text})` : text;
}

/** Keeps what text cannot show, and reduces the rest to text, as in any other face. */
function copyOf(node: Node): (Node | string)[] {
  if (!(node instanceof Element)) return [plainText(node)];
  if (node.matches(MARKUP)) return [node.cloneNode(true)];
  if (!node.querySelector(MARKUP)) return [plainText(node)];
  const copies = [...node.childNodes].flatMap(copyOf);
  return node.matches('p,div,li') ? [' ', ...copies, ' '] : copies;
}

/**
 * Reads child content that has raised or lowered text, ruby or MathML. The deck holds only text, and
 * `markupOf` has the rest, so nothing but the page's own nodes is ever drawn as markup.
 */
export function readMarkedUpDeck(host: Element, parse: (input: unknown) => Deck): Deck {
  const deck = parse(readChildDeck(host, typedText));
  const byText = new Map<string, Node>();
  for (const element of host.querySelectorAll(MARKED_UP)) {
    const entry = element.closest('dt,dd,figcaption') ?? element;
    const copy = document.createElement('span');
    copy.style.whiteSpace = 'normal';
    copy.append(...copyOf(entry));
    byText.set(typedText(entry).trim(), copy);
  }
  markupOf.set(deck, (text = '') => byText.get(text)?.cloneNode(true));
  return deck;
}
