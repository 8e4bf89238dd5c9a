import { html, nothing } from 'lit';
import type { App } from '../context.js';
import { CHART } from '../parts/icons.js';
import { classLink } from '../links.js';
import type { FormStrings } from '../forms/strings.js';
import { way } from '../share/way.js';

/** Every report, also those of built-in decks and those that a teacher's link opened. */
export function reportsSection({ records, library, bin }: App, strings: FormStrings): unknown {
  const rows = Array.from(records?.reports ?? []).flatMap(([deckId, { title, pupils }]) => {
    if (bin?.some(({ id }) => id === deckId)) return [];
    const name = library?.find(({ id }) => id === deckId)?.title ?? title;
    const hint = pupils ? strings.handedInCount(pupils) : strings.report.published;
    return way(CHART, { name, hint }, classLink(deckId));
  });
  return rows.length
    ? html`<section class="stack panel">
        <h2>${strings.report.all}</h2>
        ${rows}
      </section>`
    : nothing;
}
