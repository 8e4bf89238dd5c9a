import * as v from 'valibot';
import { pairLook } from '../../../deck/looks.js';
import { Problem } from '../../../deck/problem.js';
import { memoryWithModes as rules } from '../../../rules/memory/modes/index.js';
import { passOver } from '../../../rules/memory/modes/seats.js';
import { isOver } from '../../../rules/memory/state.js';
import type { Memory } from '../../../rules/memory/types.js';
import { whole } from '../../sockets/messages.js';
import type { RoomGame } from './game.js';

const seconds = v.pipe(v.number(), v.minValue(0), v.maxValue(1e6));
const flag = v.optional(v.boolean());

export const memoryOptions = v.object({
  pairs: v.optional(whole(2, 100)),
  preview: v.optional(seconds),
  mismatchTime: v.optional(v.union([seconds, v.literal('tap')])),
  timeLimit: v.optional(seconds),
  relaxed: flag,
  faceUp: flag,
  sides: flag,
  matched: v.optional(v.literal('remove')),
});

let latest: { readonly state: Memory['state']; readonly view: Memory['view'] } | undefined;

/** Every seat sees the same, so those that are told one after another share one view's parts. */
function view(state: Memory['state'], seat: number) {
  if (latest?.state !== state) latest = { state, view: rules.view(state, seat) };
  return latest.view.seat === seat ? latest.view : { ...latest.view, seat };
}

export const memory: RoomGame<Memory> = {
  rules,
  mostSeats: 4,
  hasOwnDecks: false,
  options: memoryOptions,
  // A room has no pause.
  action: v.variant('type', [
    v.object({ type: v.literal('flip'), index: v.number() }),
    v.object({ type: v.literal('start') }),
  ]),

  check({ cards }) {
    if (cards.length < 2) throw new Problem('onePair');
  },

  deal(decks, options, { seats, round }, random) {
    const state = rules.setup(decks, { ...options, seats }, random);
    return { ...state, board: { ...state.board, pile: [] }, first: (round - 1) % seats };
  },

  shown([deck], { board }) {
    const dealt = new Set(Object.values(board.pairs).map(pairLook));
    return { ...deck, cards: deck.cards.filter((card) => dealt.has(pairLook(card))) };
  },

  view,
  isOver,
  without: passOver,
  dealt: ['board'] satisfies (keyof Memory['state'])[],
};
