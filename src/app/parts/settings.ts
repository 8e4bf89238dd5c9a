import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** A row with a menu of `[value, text]`. */
export function choice<Value>(
  label: string,
  options: readonly (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const onChange = ({ target }: Event) => {
    const option = options[(target as HTMLSelectElement).selectedIndex];
    if (option) choose(option[0]);
  };
  return html`
    <label class="setting">
      <span>${label}</span>
      <select @change=${onChange}>
        ${options.map(([value, text]) => html`<option value=${String(value)} .selected=${live(value === chosen)}>${text}</option>`)}
      </select>
    </label>
  `;
}

/** A few `[value, text]` side by side, of which one is chosen. */
export const segments = <Value>(
  options: readonly (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult => html`
  <div class="actions segments">
    ${options.map(([value, text]) => html`<button class="button ${value === chosen ? 'main' : ''}" aria-pressed=${value === chosen} @click=${() => choose(value)}>${text}</button>`)}
  </div>
`;

/** A row with a switch. */
export const toggle = (
  label: string,
  isOn: boolean,
  set: (isOn: boolean) => void,
  hint?: string,
): TemplateResult => html`
  <label class="setting">
    <span>${label} ${hint && html`<small>${hint}</small>`}</span>
    <input
      type="checkbox"
      role="switch"
      .checked=${live(isOn)}
      @change=${({ target }: Event) => set((target as HTMLInputElement).checked)}
    />
  </label>
`;

export const settingStyles = css`
  .setting {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    min-height: 48px;
    margin-inline: 16px;

    > span:has(small) {
      padding-block: 12px;
    }
    + .setting {
      border-top: 1px solid var(--_line);
    }
  }
  input.name {
    width: 55%;
    min-height: 36px;
    padding: 0 12px;
    border: 1px solid var(--_edge, #0000);
    border-radius: 12px;
    background: var(--_fill);
    color: inherit;
    font: inherit;
  }
  .segments .button:not(.round) {
    flex-basis: 0;
    padding-inline: 8px;
  }
  select {
    min-width: 64px;
    max-width: 55%;
    min-height: 44px;
    border: 0;
    background: var(--_surface);
    color: var(--_link);
    font: inherit;
    font-weight: 600;
    text-align: end;
    text-overflow: ellipsis;
  }
  [role='switch'] {
    flex: none;
    width: 44px;
    height: 26px;
    padding: 2px;
    border: 1px solid #0000;
    border-radius: 13px;
    background: #85888c;
    appearance: none;
    transition: background 0.1s;

    &::before {
      content: '';
      display: block;
      width: 0;
      border: 10px solid #fff;
      border-radius: 50%;
      transition: margin 0.2s;
    }
    &:checked {
      background: var(--_accent);

      &::before {
        margin-inline-start: 18px;
      }
    }
  }
`;
