/** What a cell holds. */
export interface Content {
  readonly text: string;
  /** The names of its pictures and sounds. */
  readonly files: readonly string[];
  readonly alt?: string;
}

const BLOCKS = 'br,div,p,li,tr,hr,h1,h2,h3,h4,h5,h6';

/** The text that the markup would show. A template's content loads nothing and runs nothing. */
export function readHtml(html: string): Content {
  if (!/[<&\n]/.test(html)) return { text: html, files: [] };
  const template = document.createElement('template');
  template.innerHTML = html.replaceAll('\n', ' ');
  const all = (selector: string) => [...template.content.querySelectorAll(selector)];

  const media = all('img[src],audio[src],source[src]');
  for (const hidden of all('script,style,rt,rp,audio')) hidden.remove();
  for (const block of all(BLOCKS)) {
    block.before('\n');
    block.after('\n');
  }
  for (const cell of all('td,th')) cell.after(' ');
  // A raised 3 after 10 must not read as 103.
  for (const raised of all('sup')) raised.before('^');
  return {
    text: template.content.textContent,
    files: media.map((medium) => medium.getAttribute('src') ?? ''),
    alt: media[0]?.getAttribute('alt') ?? undefined,
  };
}
