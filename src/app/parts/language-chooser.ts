import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from '../../../components/common/icons.js';
import { LANGUAGE_NAMES } from '../../locales/compiled/names.js';
import { languageOf } from '../../locales/languages.js';
import type { AppStrings } from '../strings.js';
import { GLOBE } from './icons.js';

/** A menu of the languages, each under its own name, beside a sign that needs no language. */
export const languageChooser = (
  strings: AppStrings,
  choose: (language: string) => void,
): TemplateResult => html`
  <div class="language">
    <small id="translated">${strings.machineTranslated}</small>
    <label>
      ${icon(GLOBE)}
      <select
        aria-label=${strings.language}
        aria-describedby="translated"
        @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}
      >
        ${LANGUAGE_NAMES.map(([code, name]) => html`<option value=${code} lang=${code} .selected=${live(code === languageOf(strings.lang))}>${name}</option>`)}
      </select>
    </label>
  </div>
`;

export const languageStyles = css`
  .language {
    display: flex;
    flex-wrap: wrap-reverse;
    flex: 0 1 400px;
    align-items: center;
    gap: 8px 12px;

    small {
      flex: 1 1 11em;
    }
    label {
      flex: none;
      display: flex;
      align-items: center;
      gap: 4px;
      padding-inline: 12px;
      border-radius: 22px;
      background: var(--_surface);
      color: var(--_link);
    }
    select {
      /* Measuring every name would load a font for each script. */
      field-sizing: content;
      min-height: 44px;
      border: 0;
      background: var(--_surface);
      color: inherit;
      font: inherit;
      font-weight: 600;
    }
  }
`;
