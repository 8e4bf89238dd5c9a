import { sidesOf, type Deck } from '../../../deck/deck.js';
import { pairLook } from '../../../deck/looks.js';
import { lookOf } from '../../../deck/face-look.js';
import { deal } from '../deal.js';
import { pairAt } from '../state.js';
import type { Board } from '../types.js';

// A layout names a board: for each card, twice its pair's place in the deck plus its side, in base 36.

const MOST_CARDS = 200;

export function layoutOf(board: Board, deck: Deck): string {
  const places = new Map(deck.cards.map((card, place) => [pairLook(card), place]));
  const numbers: number[] = [];
  board.cards.forEach(({ face }, index) => {
    if (index in numbers) return;
    // Among look-alikes any partner will do, since a board can be finished in any order.
    const partner = board.cards.findIndex(
      (_, other) => other > index && !(other in numbers) && pairAt(board, [index, other]),
    );
    const pair = pairAt(board, [index, partner]);
    if (!pair) return;
    const place = places.get(pairLook(pair)) ?? NaN;
    const side = Number(lookOf(deck.cards[place]?.face ?? face) !== lookOf(face));
    [numbers[index], numbers[partner]] = [2 * place + side, 2 * place + 1 - side];
  });
  // Spare answers have left gaps.
  return Object.values(numbers)
    .map((number) => number.toString(36))
    .join('-');
}

/** Nothing, unless the layout is that of a board which can be finished. */
export function boardOf(layout: string, deck: Deck): Board | undefined {
  const numbers = layout.split('-').map((digits) => parseInt(digits, 36));
  const [faces = [], matches = []] = [0, 1].map((side) =>
    numbers
      .filter((number) => number % 2 === side)
      .map((number) => Math.floor(number / 2))
      .sort(),
  );
  const pairs = faces.flatMap((place) => deck.cards[place] ?? []);
  const isPaired = numbers.length === 2 * pairs.length && faces.join() === matches.join();
  if (!isPaired || numbers.length > MOST_CARDS) return undefined;

  // The whole deck follows, so that every pair that it lists of these faces still counts.
  const board = deal(
    { ...deck, cards: [...pairs, ...deck.cards] },
    pairs.length,
    [...pairs.keys()],
    () => 0,
  );
  const dealt = new Map(board.cards.map((card) => [lookOf(card.face), card]));
  const cards = numbers.flatMap((number) => {
    const pair = deck.cards[Math.floor(number / 2)];
    return (pair && dealt.get(lookOf(sidesOf(pair)[number % 2] ?? {}))) ?? [];
  });
  // A pair that could not join the others is on top of the pile.
  return (board.pile[0] ?? Infinity) < pairs.length ? undefined : { ...board, cards, pile: [] };
}
