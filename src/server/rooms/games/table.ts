import * as v from 'valibot';
import { Problem } from '../../../deck/problem.js';
import { MAX_ROOM_CARDS } from '../../../deck/room-limits.js';
import { MAX_HAND, MAX_POINTS } from '../../../rules/table/limits.js';
import { migrated } from '../../../rules/table/migration.js';
import { actionSchema } from '../../../rules/table/schema.js';
import { setup, sizeOf } from '../../../rules/table/setup.js';
import { isAside, table as rules } from '../../../rules/table/table.js';
import type { Table } from '../../../rules/table/types.js';
import { listOf, view } from '../../../rules/table/view.js';
import type { RoomGame } from './game.js';
import { whole } from './schema.js';

export const table: RoomGame<Table> = {
  rules: {
    ...rules,
    // The view's log says all that the events would.
    apply(state, ...rest) {
      const step = rules.apply(migrated(state), ...rest);
      return 'refused' in step ? step : { state: step.state, events: [] };
    },
  },
  mostSeats: 2,
  hasOwnDecks: true,
  options: v.object({
    handLimit: v.optional(whole(1, MAX_HAND)),
    life: v.optional(whole(0, MAX_POINTS)),
  }),
  action: actionSchema,

  check(deck) {
    if (sizeOf(deck) > MAX_ROOM_CARDS) throw new Problem('roomCards', sizeOf(deck));
  },

  deal: (decks, options, { round, last }, random) =>
    setup(decks, { ...options, first: (round - 1) % 2 }, random, last),

  shown: () => undefined,
  known: listOf,
  view: (state, seat, told) => view(migrated(state), seat, told && migrated(told)),
  isTalk: isAside,
  isOver: ({ conceded }) => conceded !== undefined,
  without: (state) => state,
  dealt: ['lists', 'starts', 'earlier'] satisfies (keyof Table['state'])[],
};
