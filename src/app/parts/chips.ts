import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** A few `[value, text]` in capsules, of which one is chosen. `name` is unique on the screen. */
export const chips = <Value>(
  name: string,
  options: readonly (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult => html`
  <div class="chips" role="radiogroup" aria-label=${name}>
    ${options.map(
      ([value, text]) => html`
        <label class="button">
          <input
            type="radio"
            name=${name}
            .checked=${live(value === chosen)}
            @change=${() => choose(value)}
          />
          ${text}
        </label>
      `,
    )}
  </div>
`;

export const chipStyles = css`
  /* The radio button is the whole of its label, and the label shows its state. */
  label:has([type='radio']) {
    position: relative;

    input {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      opacity: 0;
      cursor: pointer;
    }
    &:has(:focus-visible) {
      outline: 3px solid var(--_link);
      outline-offset: 2px;
    }
    @media (forced-colors: active) {
      &:has(:checked) {
        border: 3px solid Highlight;
      }
    }
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;

    .button {
      flex: 1 1 auto;
      min-width: 44px;
      padding-inline: 8px;
      background: var(--_surface);
      color: inherit;

      @media (max-width: 372px) {
        padding-inline: 4px;
        font-size: 0.875rem;
      }
      &:has(:checked) {
        background: color-mix(in srgb, var(--_link) 10%, var(--_surface));
        color: var(--_link);
        box-shadow: inset 0 0 0 2px;
      }
    }
  }
`;
