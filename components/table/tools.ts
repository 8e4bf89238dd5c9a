import { html, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { TableSessionView } from '../../src/play/table.js';
import { icon, UNDO } from '../common/icons.js';
import type { TableRequest } from './context.js';
import type { Strings } from './strings.js';

export const CARD = 'M7 4h10v16H7z';
export const DOTS = 'M6 12h.01M12 12h.01M18 12h.01';

/** Something that a player can do, by a button or by its key. */
export interface Tool {
  /** Its drawing. */
  readonly path: string;
  readonly label: string;
  readonly request: TableRequest;
  readonly key?: string;
  /** Set for a switch. */
  readonly isOn?: boolean;
}

export const tool = (
  path: string,
  label: string,
  request: TableRequest,
  key?: string,
  isOn?: boolean,
): Tool => ({ path, label, request, key, isOn });

/** The actions that are always at hand. */
export const barTools = ({ canUndo, undoable }: TableSessionView, strings: Strings): Tool[] => [
  tool(`${CARD}m5 5v6m-2-2l2 2 2-2`, strings.draw, { type: 'open', sheet: 'draw' }),
  tool('M10 4a6 6 0 1 0 .1 0M15 15l5 5', strings.search, { type: 'search' }, 'F'),
  tool(`${CARD}m5 11V9m-2 2l2-2 2 2`, strings.straighten, { type: 'straighten' }, 'U'),
  tool(`${CARD}m5 6v4m-2-2h4`, strings.token, { type: 'open', sheet: 'token' }, 'T'),
  tool(UNDO, strings.undo, { type: undoable && !canUndo ? 'undo' : 'takeBack' }, 'Z'),
  tool(DOTS, strings.more, { type: 'open', sheet: 'more' }),
];

export const toolButton = (
  { path, label, request, key, isOn }: Tool,
  ask: (request: TableRequest) => void,
): TemplateResult =>
  html`<button
    class="tool"
    part="button"
    aria-keyshortcuts=${ifDefined(key)}
    aria-pressed=${ifDefined(isOn)}
    @click=${() => ask(request)}
  >
    ${icon(path)}<span>${label}</span>
  </button>`;
