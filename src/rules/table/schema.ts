import * as v from 'valibot';
import { MAX_ROOM_CARDS } from '../../deck/room-limits.js';
import { MAX_LABEL } from './limits.js';
import type { TableAction } from './types.js';
import { START_PILES, ZONES } from './zones.js';

const flag = v.optional(v.boolean());
const number = v.pipe(v.number(), v.finite());
const spot = v.object({
  zone: v.picklist(ZONES),
  index: v.optional(number),
  seat: v.optional(number),
  height: v.optional(number),
  layer: v.optional(number),
});
const pose = { down: flag, sideways: flag };
// Longer than any that the rules take, and short enough for a message.
const text = v.pipe(v.string(), v.maxLength(5_000));
/** A room has no file for a token, so one with a picture that is not built in goes by its name. */
const builtIn = v.pipe(v.string(), v.startsWith('emoji:'), v.maxLength(MAX_LABEL));
const face = v.object({
  text: v.optional(text),
  alt: v.optional(text),
  image: v.fallback(v.optional(builtIn), undefined),
});
const pile = v.picklist(START_PILES);
const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_ROOM_CARDS));
const next = v.object({ mark: number, written: v.tuple([count, count, count]) });

/** The shape of an action that comes from outside. The rules judge its values. */
export const actionSchema: v.GenericSchema<unknown, TableAction> = v.variant('type', [
  v.object({
    type: v.picklist(['search', 'close', 'roll', 'toss', 'pass', 'straighten', 'concede']),
  }),
  v.object({ type: v.picklist(['draw', 'mulligan']), count: v.optional(number) }),
  v.object({
    type: v.literal('move'),
    from: spot,
    to: v.object({ ...spot.entries, ...pose, bottom: flag, shuffle: flag }),
  }),
  v.object({ type: v.literal('shuffle'), zone: v.optional(v.picklist(['deck', 'hand'])) }),
  v.object({ type: v.literal('pose'), at: spot, ...pose }),
  v.object({ type: v.literal('count'), at: spot, by: number }),
  v.object({ type: v.picklist(['reveal', 'copy']), at: spot }),
  v.object({ type: v.literal('token'), face: v.union([text, face]) }),
  v.object({ type: v.literal('look'), count: number }),
  v.object({ type: v.literal('life'), by: number }),
  v.object({ type: v.literal('tally'), name: text, by: number }),
  v.object({ type: v.literal('say'), text }),
  v.object({ type: v.literal('swap'), card: count, from: pile, to: pile, next: v.optional(next) }),
  v.object({ type: v.literal('takeBack') }),
  v.object({ type: v.literal('answer'), agrees: v.boolean(), line: v.optional(number) }),
]);
