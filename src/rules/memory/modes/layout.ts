import { lookOf, pairLook, sidesOf, type Deck } from '../../../deck/deck.js';
import { deal } from '../deal.js';
import { pairAt } from '../state.js';
import type { Board } from '../types.js';
import { sidesOn } from './sides.js';

// A layout names a board: for each card, twice its pair's place in the deck plus its side, in base 36.

export function layoutOf(board: Board, deck: Deck): string {
  const sides = sidesOn(board);
  const unused = new Map<string, number[]>();
  deck.cards.forEach((card, place) =>
    unused.set(pairLook(card), [...(unused.get(pairLook(card)) ?? []), place]),
  );
  const numbers: number[] = [];
  board.cards.forEach((_, index) => {
    if (sides[index]) return;
    // Among look-alikes, any partner that makes a pair which is not spoken for will do.
    const placeWith = (other: number) => {
      const pair = sides[other] && !(other in numbers) ? pairAt(board, [index, other]) : undefined;
      return pair && unused.get(pairLook(pair));
    };
    const partner = board.cards.findIndex((_card, other) => placeWith(other)?.length);
    const place = placeWith(partner)?.shift() ?? NaN;
    [numbers[index], numbers[partner]] = [2 * place, 2 * place + 1];
  });
  return numbers.map((number) => number.toString(36)).join('-');
}

/** Nothing, unless the layout is that of a board which can be finished. */
export function boardOf(layout: string, deck: Deck): Board | undefined {
  const numbers = layout
    .split('-')
    .map((digits) => (/^[\da-z]+$/.test(digits) ? parseInt(digits, 36) : NaN));
  const places = [...new Set(numbers.map((number) => Math.floor(number / 2)))];
  const isPaired = new Set(numbers).size === numbers.length && numbers.length === 2 * places.length;
  if (!isPaired || places.length > 100 || !places.every((place) => deck.cards[place]))
    return undefined;

  const board = deal(deck, places.length, places, () => 0);
  const looks = new Map(board.cards.map(({ face, look }) => [lookOf(face), look]));
  const cards = numbers.flatMap((number) => {
    const card = deck.cards[Math.floor(number / 2)];
    const face = card && sidesOf(card)[number % 2];
    return face ? { face, look: looks.get(lookOf(face)) ?? -1 } : [];
  });
  // A pair that could not join the others is on top of the pile.
  return places.includes(board.pile[0] ?? -1) ? undefined : { ...board, cards, pile: [] };
}
