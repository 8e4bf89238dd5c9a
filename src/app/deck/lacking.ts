import { css, html, nothing } from 'lit';
import type { Deck } from '../../deck/deck.js';
import { withoutPicture } from '../../deck/decklist.js';
import type { AppStrings } from '../strings.js';

/** Which of a decklist's cards have no picture. It starts open where they are the exception. */
export function lackingPictures(deck: Deck, strings: AppStrings): unknown {
  const lacking = withoutPicture(deck);
  if (!lacking.length) return nothing;
  const names = new Set(lacking.map(({ face }) => face.text ?? face.alt));
  return html`
    <details class="lacking panel" ?open=${lacking.length < deck.cards.length}>
      <summary>${strings.noPicture(names.size)}</summary>
      <ul>
        ${[...names].map((name) => html`<li dir="auto">${name}</li>`)}
      </ul>
    </details>
  `;
}

export const lackingStyles = css`
  .lacking {
    padding-inline: 18px;
    overflow-wrap: anywhere;

    summary {
      padding-block: 12px;
      font-weight: 600;
      cursor: pointer;
    }
    ul {
      columns: 9em;
      padding: 0 0 12px;
      font-size: 0.875rem;
      list-style: none;
    }
  }
`;
