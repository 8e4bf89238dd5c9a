import * as v from 'valibot';
import { Problem } from '../../../deck/problem.js';
import { MAX_ROOM_CARDS } from '../../../deck/room-limits.js';
import { MAX_HAND, MAX_POINTS } from '../../../rules/table/limits.js';
import { migrated } from '../../../rules/table/migration.js';
import { swapInNextDeck, withNextDecks } from '../../../rules/table/next-deck.js';
import { actionSchema } from '../../../rules/table/schema.js';
import { setup, sizeOf } from '../../../rules/table/setup.js';
import { isAside, table as rules } from '../../../rules/table/table.js';
import type { Table } from '../../../rules/table/types.js';
import { listOf, view } from '../../../rules/table/view.js';
import { whole } from '../../sockets/messages.js';
import type { RoomGame } from './game.js';

export const table: RoomGame<Table> = {
  rules: {
    ...rules,
    // The view's log says all that the events would.
    apply(stored, seat, action, random) {
      const state = migrated(stored);
      const step =
        action.type === 'swap' && action.next
          ? swapInNextDeck(state, seat, action, action.next, random)
          : rules.apply(state, seat, action, random);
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
    setup(
      decks,
      { ...options, first: (round - 1) % 2 },
      random,
      last && withNextDecks(last, decks),
    ),

  shown: () => undefined,
  known: listOf,
  view(state, seat, told) {
    const seen = view(migrated(state), seat, told && migrated(told));
    const nextDeck = state.nextDecks?.[seat];
    return nextDeck ? { ...seen, you: { ...seen.you, nextDeck } } : seen;
  },
  isTalk: isAside,
  isOver: ({ conceded }) => conceded !== undefined,
  without: (state) => state,
  dealt: ['lists', 'starts', 'nextDecks', 'earlier'] satisfies (keyof Table['state'])[],
};
