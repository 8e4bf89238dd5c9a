import { html, type TemplateResult } from 'lit';
import type { TableSessionView } from '../../src/play/table.js';
import { button } from '../common/button.js';
import type { TableRequest, TableSettings } from './context.js';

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
