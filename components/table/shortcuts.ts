import { html, type TemplateResult } from 'lit';
import type { TableSessionView } from '../../src/play/table.js';
import { UNPIN, type TableRequest, type TableSettings } from './context.js';
import type { Handling } from './handling.js';
import { cardTools, moreTools } from './more-tools.js';
import { canTake, placeOf, type FullSpot } from './spots.js';
import { barTools, type Tool } from './tools.js';

type Shortcut = Pick<Tool, 'label' | 'request' | 'key'>;

const tableKeys = (view: TableSessionView, { strings }: TableSettings): Shortcut[] => [
  { key: 'D', label: strings.draw, request: { type: 'draw' } },
  { key: 'M', label: strings.mulligan, request: { type: 'open', sheet: 'mulligan' } },
  { key: 'E', label: strings.pass, request: { type: 'pass' } },
  ...barTools(view, strings),
  ...moreTools(view, strings),
  { key: '?', label: strings.keys, request: { type: 'open', sheet: 'keys' } },
];

function cardKeys(from: FullSpot, view: TableSessionView, settings: TableSettings): Shortcut[] {
  const { field, discard } = settings.strings;
  return [
    { key: 'P', label: field, request: { type: 'put', from, to: { zone: 'field' } } },
    {
      key: 'G',
      label: discard,
      request: { type: 'put', from, to: { zone: 'discard', seat: from.seat } },
    },
    ...cardTools(from, view, settings),
  ];
}

/** A keyboard without Latin letters has its shortcuts where an American one has them. */
const keyOf = ({ key, code }: KeyboardEvent) =>
  /^[ -~]+$/.test(key) ? key.toUpperCase().replace('=', '+') : code.replace('Key', '');

/** Escape puts away whatever lies on top. */
function wayBack(
  { selected, sheet }: TableSettings,
  { large, pinned }: Handling,
): TableRequest | undefined {
  if ((selected ?? sheet) && !pinned) return { type: 'cancel' };
  return large && UNPIN;
}

/** What a key asks for. A card's keys go to the selected card, or else to the one with the focus. */
export function shortcut(
  event: KeyboardEvent,
  view: TableSessionView,
  settings: TableSettings,
  handling: Handling,
): TableRequest | undefined {
  if (event.key === 'Escape') return wayBack(settings, handling);
  const [target] = event.composedPath();
  const key = keyOf(event);
  const isBrowsers = (event.ctrlKey || event.metaKey) && (key !== 'Z' || event.shiftKey);
  const isTyping = target instanceof HTMLInputElement;
  if (isTyping || isBrowsers || event.altKey || settings.sheet || view.seat < 0) return undefined;
  const at = settings.selected ?? placeOf(target);
  const ofCard = at && canTake(view, at) ? cardKeys(at, view, settings) : [];
  return [...ofCard, ...tableKeys(view, settings)].find((one) => one.key === key)?.request;
}

export function shortcutList(view: TableSessionView, settings: TableSettings): TemplateResult {
  const list = (shortcuts: Shortcut[]) =>
    html`<dl>
      ${shortcuts.map(
        ({ key, label }) =>
          key &&
          html`<div>
            <dt><kbd>${key}</kbd></dt>
            <dd>${label}</dd>
          </div>`,
      )}
    </dl>`;
  // A slot with no card in it has the tools of any card on the field.
  const anyCard = { seat: view.seat, zone: 'field', index: -1 } as const;
  return html`<div class="keys" role="group" aria-labelledby="title" tabindex="0">
    ${list(tableKeys(view, settings))}
    <h3>${settings.strings.cardKeys}</h3>
    ${list(cardKeys(anyCard, view, settings))}
  </div>`;
}
