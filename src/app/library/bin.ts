import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { App } from '../context.js';
import type { BinnedEntry, Entry } from '../decks/entry.js';
import { BIN_DAYS, daysLeft } from '../decks/library.js';
import { sheet } from '../parts/sheet.js';
import { describeDeck } from '../results/records.js';
import { BIN } from '../forms/icons.js';
import type { FormStrings } from '../forms/strings.js';
import { iconButton } from '../parts/buttons.js';

/** A deck that the user is asked about, before it is deleted for good. */
export interface Erasing {
  readonly entry: Entry;
  /** Whether that is because the disk is too full to put it in the bin. */
  readonly hasNoRoom?: boolean;
}

/** The deleted decks, the latest first, folded away. Nothing, while there are none. */
export function binSection(
  { bin = [] }: App,
  strings: FormStrings,
  actions: Record<'restore' | 'erase', (entry: Entry) => void>,
): unknown {
  const row = (entry: BinnedEntry) => html`
    <li>
      <div>
        <b dir="auto">${entry.title}</b>
        <small
          >${describeDeck(entry, undefined, strings)} ·
          ${strings.daysLeft(daysLeft(entry.binned))}</small
        >
      </div>
      <button
        class="button"
        aria-label="${strings.restore}: ${entry.title}"
        @click=${() => actions.restore(entry)}
      >
        ${strings.restore}
      </button>
      ${iconButton(`${strings.erase}: ${entry.title}`, BIN, () => actions.erase(entry))}
    </li>
  `;
  if (!bin.length) return nothing;
  return html`
    <details class="bin panel">
      <summary>${strings.bin}</summary>
      <small>${strings.binHint(BIN_DAYS)}</small>
      <ul>
        ${repeat(
          bin.toSorted((a, b) => b.binned - a.binned),
          ({ id }) => id,
          row,
        )}
      </ul>
    </details>
  `;
}

export function eraseSheet(
  { entry, hasNoRoom }: Erasing,
  strings: FormStrings,
  answer: (isSure: boolean) => void,
): TemplateResult {
  const content = html`
    <p class="warning">
      ${hasNoRoom ? strings.noRoomInBin : ''} ${strings.eraseWarning(entry.title)}
    </p>
    <form class="actions" method="dialog">
      <button class="button">${strings.cancel}</button>
      <button class="button danger" value="erase">${strings.erase}</button>
    </form>
  `;
  return sheet(strings.erase, strings, content, ({ target }) =>
    answer((target as HTMLDialogElement).returnValue === 'erase'),
  );
}
