import { html, nothing, type TemplateResult } from 'lit';
import { strandedEdits } from '../decks/unsaved.js';
import type { Installation } from '../offline/installation.js';
import { editLink } from '../links.js';
import type { Shell } from '../screen.js';
import type { AppStrings } from '../strings.js';
import type { Updates } from '../offline/updates.js';

export const notice = (text: string, action?: string, act?: () => void): TemplateResult => html`
  <div class="notice panel">
    <p role="status">${text}</p>
    ${action && html`<button class="button" @click=${act}>${action}</button>`}
  </div>
`;

/** A notice of something that has failed, with the control that mends it. */
export const failureNotice = (text: string, remedy: TemplateResult): TemplateResult => html`
  <div class="notice panel">
    <p role="alert">${text}</p>
    ${remedy}
  </div>
`;

export const unfetchedNotice = (strings: AppStrings): TemplateResult =>
  failureNotice(strings.unfetched, html`<reload-button></reload-button>`);

/** The editor has the reason, and offers the edits as a file. */
export const unsavedNotices = (strings: AppStrings): TemplateResult[] =>
  strandedEdits().map(({ id, title }) =>
    failureNotice(
      strings.unsavedEdits(title || strings.untitled),
      html`<a class="button" href=${editLink(id)}>${strings.screens.edit}</a>`,
    ),
  );

function updateNotice(updates: Updates, strings: AppStrings): unknown {
  return {
    none: nothing,
    ready: notice(strings.updateOffer, strings.update, () => void updates.apply()),
    waiting: notice(strings.updateWaiting),
  }[updates.state];
}

/** For the screens that have room for them: a new version, and storage that does not work. */
export const standingNotices = ({ updates, strings, records }: Shell): unknown => [
  updateNotice(updates, strings),
  records?.unsaved ? notice(strings.unsaved) : nothing,
];

export function installNotice(installation: Installation, strings: AppStrings): unknown {
  return {
    none: nothing,
    offered: notice(strings.installOffer, strings.install, () => installation.install()),
    ios: notice(strings.installIos),
    insecure: notice(strings.installInsecure),
  }[installation.state];
}
