import { MAX_FIELD } from './limits.js';
import type { Placed, Side } from './types.js';
import { FIELD_COLUMNS, FIELD_SLOTS } from './zones.js';

type Field = Side['field'];

/** The cards on one slot, from the top down. */
export function stackOf(placed?: Placed | null): Placed[] {
  if (!placed) return [];
  const { attached = [], ...top } = placed;
  return [top, ...attached];
}

export const stacked = ([top, ...attached]: readonly Placed[]): Placed | null =>
  top && attached.length ? { ...top, attached } : (top ?? null);

/** A field has whole rows, and as many as leave a slot free. */
export function withStack(field: Field, index: number, stack: readonly Placed[]): Field {
  const slots = Array.from({ length: MAX_FIELD }, (_, one) =>
    one === index ? stacked(stack) : (field[one] ?? null),
  );
  const needed = 1 + Math.max(slots.findLastIndex(Boolean), slots.indexOf(null));
  return slots.slice(0, Math.max(FIELD_SLOTS, Math.ceil(needed / FIELD_COLUMNS) * FIELD_COLUMNS));
}
