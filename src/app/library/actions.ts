import { html, type TemplateResult } from 'lit';
import { icon } from '../../../components/common/icons.js';
import { MAX_CHARACTERS } from '../../deck/deck.js';
import type { Entry } from '../decks/entry.js';
import { PEN, SHARE } from '../parts/icons.js';
import { sheet } from '../parts/sheet.js';
import { editLink, shareLink } from '../links.js';
import { BIN, COPY } from '../forms/icons.js';
import type { FormStrings } from '../forms/strings.js';

interface Actions {
  readonly rename: (title: string) => void;
  readonly duplicate: () => void;
  readonly remove: () => void;
  readonly close: () => void;
}

/** What can be done with one deck of the library. */
export function actionsSheet(
  { id, title }: Entry,
  strings: FormStrings,
  actions: Actions,
): TemplateResult {
  const onRename = (event: SubmitEvent) => {
    event.preventDefault();
    actions.rename((new FormData(event.target as HTMLFormElement).get('title') as string).trim());
  };
  const content = html`
    <div class="actions">
      <a class="button" href=${editLink(id)}>${icon(PEN)}${strings.screens.edit}</a>
      <a class="button" href=${shareLink(id)}>${icon(SHARE)}${strings.screens.share}</a>
    </div>
    <form class="panel" @submit=${onRename}>
      <input
        name="title"
        dir="auto"
        autocomplete="off"
        aria-label=${strings.title}
        maxlength=${MAX_CHARACTERS}
        .defaultValue=${title}
      />
      <button class="button">${strings.rename}</button>
    </form>
    <div class="actions">
      <button class="button" @click=${actions.duplicate}>${icon(COPY)}${strings.duplicate}</button>
      <button class="button danger" data-once @click=${actions.remove}>
        ${icon(BIN)}${strings.delete}
      </button>
    </div>
  `;
  return sheet(title, strings, content, actions.close);
}
