import { html, type TemplateResult } from 'lit';
import type { AppStrings } from '../strings.js';

export const stars = (count: number, strings: AppStrings): TemplateResult =>
  html`<span class="stars" role="img" aria-label=${strings.starCount(count)}
    >${'★'.repeat(count)}</span
  >`;
