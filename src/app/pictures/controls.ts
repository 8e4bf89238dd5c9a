import { css, html, type TemplateResult } from 'lit';
import { picture } from '../../../components/common/picture.js';
import { emojiAddress } from '../../deck/emoji-address.js';
import type { FormStrings } from '../forms/strings.js';
import { alert, failureAlert } from '../forms/task.js';
import { isUnfetched } from '../offline/chunks.js';

export const SEARCH = 'M5 11a6 6 0 0 1 12 0 6 6 0 0 1-12 0m10.5 4.5L20 20';

export const drawing = (emoji: string): TemplateResult =>
  html`<img loading="lazy" alt="" width="36" height="36" ${picture(emojiAddress(emoji))} />`;

/** Says why an index could not be had. */
export function indexFailure(error: unknown, strings: FormStrings, retry: () => unknown): unknown {
  // Some browsers do not ask again for a module that failed, so with a connection it takes a reload.
  if (navigator.onLine || !isUnfetched(error)) return failureAlert(error, strings);
  return alert(
    html`${strings.addPictures.offline}
      <div class="actions"><button class="button" @click=${retry}>${strings.retry}</button></div>`,
  );
}

export const tileStyles = css`
  .tile {
    display: grid;
    flex: none;
    place-items: center;
    width: 48px;
    height: 48px;
    padding: 0;
    border: 2px solid #0000;
    border-radius: 14px;
    background: var(--_surface);

    &.chosen {
      border-color: var(--_link);
      background: light-dark(#e6eefe, #1c2c4a);
    }
    &.offered {
      border: 1px dashed var(--_muted);

      img {
        opacity: 0.85;
        scale: 0.85;
      }
    }
    &:disabled {
      opacity: 0.3;
      cursor: auto;
    }
  }
`;
