import { html, nothing, type TemplateResult } from 'lit';
import type { TableSessionView } from '../../src/play/table.js';
import { button } from '../common/button.js';
import { icon } from '../common/icons.js';
import type { TableRequest, TableSettings } from './context.js';
import { cardOn } from './spots.js';
import { cardName } from './describe.js';
import type { narrate as Narrate } from './narrate.js';

const CHAT = 'M4 5h16v11h-9l-4 4v-4H4z';

/** What the player should know or do now, where that is not the latest line of the log. */
export function promptOf(
  view: TableSessionView,
  { strings, selected, objection }: TableSettings,
): string | undefined {
  if (objection) return strings[objection];
  return selected && strings.choosePlace(cardName(cardOn(view, selected)) || strings.aCard);
}

/** The row under the table: what last happened, which opens the log. */
export function statusLine(
  view: TableSessionView,
  settings: TableSettings,
  hasUnread: boolean,
  ask: (request: TableRequest) => void,
  narrate?: typeof Narrate,
): TemplateResult {
  const { strings, objection } = settings;
  const { log, seat } = view;
  const last = log.at(-1);
  const text =
    promptOf(view, settings) ??
    (last ? narrate?.(last, view, strings) : seat < 0 ? '' : strings.invitation);
  return html`
    <button
      class="button latest ${objection ? 'objection' : ''}"
      part="button"
      aria-haspopup="dialog"
      @click=${() => ask({ type: 'open', sheet: 'log' })}
    >
      <b class="unseen">${strings.log}:</b><span>${text}</span>
      ${hasUnread ? html`<i role="img" aria-label=${strings.unread}></i>` : nothing} ${icon(CHAT)}
    </button>
  `;
}

/** End turn, which stands out in the player's own turn. A selected card has Cancel in its place. */
export function turnButton(
  { seat, turn, phase }: TableSessionView,
  { strings, selected }: TableSettings,
  ask: (request: TableRequest) => void,
): TemplateResult | undefined {
  if (!selected && phase !== 'playing') return undefined;
  // Two templates, so that no button changes its meaning under the focus or a double tap.
  return selected
    ? html`${button(strings.cancel, () => ask({ type: 'cancel' }))}`
    : button(strings.pass, () => ask({ type: 'pass' }), seat === turn ? 'main' : '');
}
