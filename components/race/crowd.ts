import { css, html, nothing, type TemplateResult } from 'lit';
import { cssText } from '../common/css-text.js';
import { animalPicture } from '../common/room/animals.js';
import type { RacePlayer } from './view.js';

/** More would be too small to make out. */
const MOST_SHOWN = 36;

/** The class's animals in the order of joining, which tells nothing of the race. */
export function crowd(players: readonly RacePlayer[], isLarge: boolean): TemplateResult {
  const shown = players.slice(0, MOST_SHOWN);
  const others = players.length - shown.length;
  return html`<p
    class="crowd ${isLarge ? 'large' : ''}"
    aria-hidden="true"
    .style=${cssText(`--_count:${shown.length + (others && 3) || 1}`)}
  >
    ${shown.map(animalPicture)} ${others ? html`<b dir="ltr">+${others}</b>` : nothing}
  </p>`;
}

export const crowdStyles = css`
  .crowd {
    --_each: clamp(1.4em, 80cqw / var(--_count), min(2.6em, 7cqh));
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.2em;

    &.large {
      --_each: clamp(min(3.2em, 7cqmin), 70cqw / var(--_count), min(10em, 22cqh));
      gap: 0.5em;
      padding: 0.5em;
    }
    .animal {
      width: var(--_each);
      height: var(--_each);
    }
    b {
      font-size: calc(0.6 * var(--_each));
    }
  }
`;
