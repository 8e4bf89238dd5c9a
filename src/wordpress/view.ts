// Defines `<flipdeck-block>`, which makes a game of what the block or the shortcode has written.
import { attempt, Problem } from '../deck/problem.js';
import type { Attributes } from '../export/markup.js';
import { openText } from '../import/typed/typed.js';
import { languageOf } from '../locales/languages.js';
import { openLink } from './link.js';
import { attributesIn, type Picture, type Settings } from './settings.js';

/** In each language, why a link has no game. The build writes them here. */
declare const LINK_MESSAGES: Partial<Record<string, Partial<Record<string, string>>>>;

interface Game {
  readonly isPuzzle?: boolean;
  /** The game checks it. */
  readonly deck?: object;
  readonly attributes?: Partial<Attributes>;
}

function element(tag: string, attributes: Partial<Attributes>) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) made.setAttribute(name, value);
  return made;
}

const cardOf = ({ image, alt, caption }: Picture) => ({
  face: { image, ...(alt && { alt }) },
  ...(caption && { match: caption }),
});

/** If the text cannot be read, the game tries it too, and says why. */
function typed(text: string): Game {
  const reading = attempt(() => openText(text).read());
  return reading instanceof Problem
    ? { attributes: { src: `data:text/plain;charset=utf-8,${encodeURIComponent(text)}` } }
    : { deck: reading.deck };
}

async function gameOf({ text, pictures, file, link }: Settings): Promise<Game | string> {
  if (link) return openLink(link);
  if (pictures) return { deck: { cards: pictures.map(cardOf) } };
  return text?.trim() ? typed(text) : { attributes: { src: file } };
}

async function contentOf(settings: Settings): Promise<HTMLElement> {
  const game = await gameOf(settings);
  // An author chose its host, so it gets no more than WordPress gives any embed.
  if (typeof game === 'string') {
    const style = 'display: block; width: 100%; height: 600px; border: 0';
    const sandbox = 'allow-scripts';
    return element('iframe', { sandbox, src: game, title: 'Flipdeck', allow: 'fullscreen', style });
  }
  const { isPuzzle = settings.options.game === 'puzzle', deck, attributes } = game;
  const tag = isPuzzle ? 'picture-puzzle' : 'memory-game';
  await import(new URL(`${tag}.js`, import.meta.url).href);
  const made = element(tag, { ...attributes, ...attributesIn(settings.options) });
  return Object.assign(made, deck && { deck });
}

function noticeOf(error: unknown, lang: string) {
  const code = error instanceof Problem ? error.cause[0] : 'unreachable';
  const said = LINK_MESSAGES[languageOf(lang) ?? 'en'];
  const textContent = said?.[code] ?? said?.brokenLink;
  return Object.assign(element('p', { role: 'alert' }), { textContent });
}

class FlipdeckBlock extends HTMLElement {
  #isFilled = false;

  connectedCallback() {
    if (this.#isFilled) return;
    this.#isFilled = true;
    const settings = JSON.parse(
      decodeURIComponent(this.getAttribute('settings') ?? ''),
    ) as Settings;
    void contentOf(settings)
      .catch((error: unknown) => noticeOf(error, document.documentElement.lang))
      .then((content) => this.replaceChildren(content));
  }
}

if (!customElements.get('flipdeck-block')) customElements.define('flipdeck-block', FlipdeckBlock);
