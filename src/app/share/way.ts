import { css, html, type TemplateResult } from 'lit';
import { icon } from '../../../components/common/icons.js';

/** A row with a name and a hint. It leads to a link or does something, and with neither it is off. */
export function way(
  path: string,
  { name, hint }: { name: string; hint: string },
  to?: string | (() => unknown),
): TemplateResult {
  const face = html`${icon(path)}<span><b dir="auto">${name}</b> <small>${hint}</small></span>`;
  return typeof to === 'string'
    ? html`<a class="way" href=${to}>${face}</a>`
    : html`<button class="way" data-once ?disabled=${!to} @click=${to}>${face}</button>`;
}

export const wayStyles = css`
  .way {
    display: flex;
    align-items: center;
    gap: 14px;
    width: 100%;
    padding: 10px 14px;
    border: 1px solid var(--_edge, #0000);
    border-radius: 16px;
    background: var(--_fill);
    color: inherit;
    text-align: start;
    overflow-wrap: anywhere;

    .icon {
      color: var(--_link);
    }
    &:disabled {
      cursor: auto;

      :is(b, .icon) {
        opacity: 0.5;
      }
    }
  }
`;
