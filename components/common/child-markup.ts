import { MARKUP, textOf } from './child-deck.js';

/** Gives a new copy of the markup that a text was read from, if that says more than the text. */
export type Markup = (text?: string) => Node | undefined;

/** Keeps what text cannot show, and reduces the rest to text, as in any other face. */
function copyOf(node: Node): (Node | string)[] {
  if (!(node instanceof Element)) return [textOf(node).replace(/\s+/g, ' ')];
  if (node.matches(MARKUP)) return [node.cloneNode(true)];
  if (!node.querySelector(MARKUP)) return [textOf(node)];
  const copies = [...node.childNodes].flatMap(copyOf);
  return node.matches('p,div,li') ? [' ', ...copies, ' '] : copies;
}

/**
 * Finds the raised and lowered text, ruby and MathML in an element's child content. A deck holds only
 * text, so nothing but the page's own nodes is ever drawn as markup.
 */
export function readMarkup(host: Element): Markup {
  const entries = [...host.querySelectorAll(`:is(dt,dd,figcaption):has(${MARKUP})`)];
  const byText = new Map(entries.map((entry) => [textOf(entry).trim(), entry]));
  return (text = '') => {
    const entry = byText.get(text);
    if (!entry) return undefined;
    const copy = document.createElement('span');
    copy.style.whiteSpace = 'normal';
    copy.append(...copyOf(entry));
    return copy;
  };
}
