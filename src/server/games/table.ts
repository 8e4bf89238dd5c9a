import * as v from 'valibot';
import { Problem } from '../../deck/problem.js';
import { MAX_ROOM_CARDS } from '../../deck/room-limits.js';
import { MAX_HAND, MAX_POINTS } from '../../rules/table/limits.js';
import { sizeOf } from '../../rules/table/setup.js';
import { table as rules } from '../../rules/table/table.js';
import type { Table } from '../../rules/table/types.js';
import { view } from '../../rules/table/view.js';
import { ZONES } from '../../rules/table/zones.js';
import type { RoomGame } from './game.js';
import { flag, whole } from './schema.js';

const spot = v.object({
  zone: v.picklist(ZONES),
  index: v.optional(v.number()),
  seat: v.optional(v.number()),
});
const pose = { down: flag, sideways: flag };

export const table: RoomGame<Table> = {
  rules: {
    ...rules,
    // The view's log says all that the events would.
    apply(...args) {
      const step = rules.apply(...args);
      return 'refused' in step ? step : { state: step.state, events: [] };
    },
  },
  mostSeats: 2,
  hasOwnDecks: true,
  options: v.object({
    handLimit: v.optional(whole(1, MAX_HAND)),
    life: v.optional(whole(0, MAX_POINTS)),
  }),
  action: v.variant('type', [
    v.object({ type: v.picklist(['draw', 'search', 'close', 'roll', 'toss', 'pass', 'concede']) }),
    v.object({
      type: v.literal('move'),
      from: spot,
      to: v.object({ ...spot.entries, ...pose, bottom: flag, shuffle: flag }),
    }),
    v.object({ type: v.literal('shuffle'), zone: v.optional(v.picklist(['deck', 'hand'])) }),
    v.object({ type: v.literal('pose'), at: spot, ...pose }),
    v.object({ type: v.literal('count'), at: spot, by: v.number() }),
    v.object({ type: v.literal('reveal'), at: spot }),
    v.object({ type: v.literal('look'), count: v.number() }),
    v.object({ type: v.literal('life'), by: v.number() }),
    v.object({ type: v.literal('say'), text: v.string() }),
  ]),

  check(deck) {
    if (sizeOf(deck) > MAX_ROOM_CARDS) throw new Problem('roomCards', sizeOf(deck));
  },

  deal: (decks, options, { round }, random) =>
    rules.setup(decks, { ...options, first: (round - 1) % 2 }, random),

  shown: () => undefined,
  known: ({ decks }, seat) => decks[seat],
  view,
  isOver: ({ conceded }) => conceded !== undefined,
  without: (state) => state,
  split: ({ decks, earlier, ...changing }) => [{ decks, earlier }, changing],
};
