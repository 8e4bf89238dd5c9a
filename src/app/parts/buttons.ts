import { html, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { icon } from '../../../components/common/icons.js';

interface ButtonOptions {
  readonly disabled?: boolean;
  /** Makes it a toggle button. */
  readonly pressed?: boolean;
  readonly opensDialog?: boolean;
  /** Whether it ignores the second half of a double tap. */
  readonly once?: boolean;
}

/** A round button with only an icon. `name` is its label and its tooltip. */
export const iconButton = (
  name: string,
  path: string,
  act: (click: Event) => unknown,
  { disabled, pressed, opensDialog, once }: ButtonOptions = {},
): TemplateResult => html`
  <button
    class="button round"
    aria-label=${name}
    aria-pressed=${ifDefined(pressed)}
    aria-haspopup=${ifDefined(opensDialog ? 'dialog' : undefined)}
    title=${name}
    ?data-once=${once}
    ?disabled=${disabled}
    @click=${act}
  >
    ${icon(path)}
  </button>
`;

/** A link that looks like an `iconButton`. */
export const iconLink = (
  name: string,
  path: string,
  link: string,
  className = '',
): TemplateResult =>
  html`<a class="button round ${className}" href=${link} aria-label=${name} title=${name}
    >${icon(path)}</a
  >`;
