import type { Refusal, Step } from '../rules.js';
import { keyAt, milliseconds, pairAt } from './state.js';
import type { Memory, MemoryState } from './types.js';

const including = <Item>(items: readonly Item[], item: Item) =>
  items.includes(item) ? items : [...items, item];

export function flip(before: MemoryState, index: number): Step<Memory> | Refusal {
  const face = before.board.cards[index]?.face;
  // After two cards, any tap begins the next move: also a tap on one of a wrong pair.
  const [first] = before.turned.length === 1 ? before.turned : [];
  if (!face || !Number.isInteger(index)) return { refused: 'card' };
  if (index === first || before.found.includes(index)) return { refused: 'up' };

  const flipped = { type: 'flip', index, face } as const;
  const indices = first === undefined ? [index] : [first, index];
  const state: MemoryState = {
    ...before,
    flips: before.flips + 1,
    turned: indices,
    turnBackAt: undefined,
    seen: including(before.seen, index),
  };
  if (first === undefined) return { state, events: [flipped] };

  const pair = pairAt(state.board, indices);
  return pair
    ? {
        state: { ...state, found: [...state.found, ...indices] },
        events: [flipped, { type: 'match', indices, pair }],
      }
    : {
        state: { ...state, turnBackAt: turnBackTime(state), missed: missedAfter(state) },
        events: [flipped, { type: 'mismatch', indices }],
      };
}

/**
 * A wrong move is a miss if a partner of its first card had been seen, and else bad luck. If that card
 * answers several others, as "der" does, it is the second card's pair that the player does not know.
 */
function missedAfter({ board, options, seen, found, missed, turned }: MemoryState) {
  const [ofFirst = [], ofSecond = []] = turned.map((card) =>
    (options.preview ? [...board.cards.keys()] : seen)
      .filter((other) => other !== card && pairAt(board, [card, other]) && !found.includes(other))
      .map((other) => keyAt(board, [card, other])),
  );
  const [key] = new Set(ofFirst).size > 1 ? [...ofSecond, ...ofFirst] : ofFirst;
  return key ? including(missed, key) : missed;
}

function turnBackTime({ board, options: { mismatchTime }, turned, time }: MemoryState) {
  if (mismatchTime === 'tap') return undefined;
  const characters = turned.map((index) => board.cards[index]?.face.text).join('').length;
  // A second covers two short words; the rest is read at 15 characters a second.
  const reading = Math.min(10, 1 + Math.max(0, characters - 16) / 15);
  return time + milliseconds(mismatchTime ?? reading);
}
