import { css, html, type TemplateResult } from 'lit';
import { emojiPicture } from './emoji.js';

export interface Shortcut {
  readonly name: string;
  readonly emoji: string;
  readonly link: string;
}

/** A heading over a row of small tiles, each a picture and a name. */
export const shortcuts = (title: string, items: readonly Shortcut[]): TemplateResult => html`
  <section class="shortcuts">
    <h2>${title}</h2>
    <div>
      ${items.map(({ name, emoji, link }) => html`<a class="panel" href=${link}>${emojiPicture(emoji)}${name}</a>`)}
    </div>
  </section>
`;

export const shortcutStyles = css`
  .shortcuts {
    h2 {
      margin: 10px 4px;
    }
    div {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
      gap: 10px;
    }
    a {
      display: flex;
      flex-direction: column;
      align-items: center;
      gap: 6px;
      padding: 14px 6px 12px;
      font-size: 0.875rem;
      font-weight: 600;
      text-align: center;
      overflow-wrap: anywhere;
      hyphens: auto;
      transition: scale 0.1s;

      &:active {
        scale: 0.97;
      }
    }
  }
`;
