import { withSingleSpaces, type Cell } from './table.js';

const BLOCK = /^(BR|DIV|P|LI|TR|HR|H\d)$/;
const HIDDEN = /^(SCRIPT|STYLE|RT|RP|AUDIO)$/;
const MEDIUM = /^(IMG|AUDIO|SOURCE)$/;

/** A template's content loads nothing and runs nothing. */
let template: HTMLTemplateElement | undefined;

/** The text that a node would show. Its pictures and sounds are added to `media`. */
function shownText(parent: Node, media: Element[]): string {
  let text = '';
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    if (node instanceof Text) text += node.data;
    if (!(node instanceof Element)) continue;
    const name = node.tagName.toUpperCase();
    if (MEDIUM.test(name) && node.hasAttribute('src')) media.push(node);
    const inner = shownText(node, media);
    if (BLOCK.test(name)) text += `\n${inner}\n`;
    else if (name === 'TD' || name === 'TH') text += `${inner} `;
    // A raised 3 after 10 must not read as 103.
    else if (name === 'SUP') text += `^${inner}`;
    else if (!HIDDEN.test(name)) text += inner;
  }
  return text;
}

/** Reduces HTML to the text that it shows, and the names of its pictures and sounds. */
export function cellOfHtml(html: string): Cell {
  if (!/[<&\n]/.test(html)) return html;
  template ??= document.createElement('template');
  template.innerHTML = html.replace(/[\r\n]/g, ' ');
  const media: Element[] = [];
  const text = withSingleSpaces(shownText(template.content, media));
  if (media.length === 0) return text;
  return {
    text,
    files: media.map((medium) => medium.getAttribute('src') ?? ''),
    alt: media[0]?.getAttribute('alt') ?? undefined,
  };
}
