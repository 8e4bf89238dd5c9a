import type { TableSessionView } from '../../src/play/table.js';
import type { TableSettings } from './context.js';
import { cardOn } from './spots.js';
import { cardName } from './describe.js';

/** What the player should know or do now, where that is not the latest line of the log. */
export function promptOf(
  view: TableSessionView,
  { strings, selected, objection }: TableSettings,
): string | undefined {
  if (objection) return strings[objection];
  return selected && strings.choosePlace(cardName(cardOn(view, selected)) || strings.aCard);
}
