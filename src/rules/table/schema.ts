import * as v from 'valibot';
import type { TableAction } from './types.js';
import { ZONES } from './zones.js';

const flag = v.optional(v.boolean());
const number = v.pipe(v.number(), v.finite());
const spot = v.object({
  zone: v.picklist(ZONES),
  index: v.optional(number),
  seat: v.optional(number),
  height: v.optional(number),
});
const pose = { down: flag, sideways: flag };

/** The shape of an action that comes from outside. The rules judge its values. */
export const actionSchema: v.GenericSchema<unknown, TableAction> = v.variant('type', [
  v.object({ type: v.picklist(['draw', 'search', 'close', 'roll', 'toss', 'pass', 'concede']) }),
  v.object({
    type: v.literal('move'),
    from: spot,
    to: v.object({ ...spot.entries, ...pose, bottom: flag, shuffle: flag }),
  }),
  v.object({ type: v.literal('shuffle'), zone: v.optional(v.picklist(['deck', 'hand'])) }),
  v.object({ type: v.literal('pose'), at: spot, ...pose }),
  v.object({ type: v.literal('count'), at: spot, by: number }),
  v.object({ type: v.literal('reveal'), at: spot }),
  v.object({ type: v.literal('look'), count: number }),
  v.object({ type: v.literal('life'), by: number }),
  // Longer than any that the rules take, and short enough for a message.
  v.object({ type: v.literal('say'), text: v.pipe(v.string(), v.maxLength(5_000)) }),
]);
