/**
 * Swaps in a deck that a player has brought to a room for the next game. The table does not hold that
 * deck yet, so it keeps the swaps under the deck's mark, and checks them against the deck at the deal.
 */

import type { Deck } from '../../deck/deck.js';
import { hash, type Random } from '../../deck/random.js';
import type { Rules } from '../rules.js';
import { asList, asPlayed, startsOf, type LastGame } from './setup.js';
import { table } from './table.js';
import type { NextDeck, Starts, Swap, Table, TableState } from './types.js';

const total = (counts: readonly number[] = []) => counts.reduce((sum, count) => sum + count, 0);

/** Tells lists apart by their names and counts. The server gives pictures other addresses than the page. */
export const markOf = ({ cards }: Deck): number =>
  hash(
    JSON.stringify(
      cards.map(({ face, pile, copies = 1 }) => [face.text ?? face.alt, pile, copies]),
    ),
  );

/** The mark of the list that was dealt, from what its player is told of that. */
export const dealtMark = ({ cards }: Deck, starts: Starts): number =>
  markOf({
    version: 1,
    cards: cards.map((card, index) => ({ ...card, copies: total(starts[index]) })),
  });

/** Where a deck's cards will start. No swap makes or loses a copy. */
export function startsAfter(deck: Deck, next?: NextDeck | null): Starts {
  const rows = next?.mark === markOf(deck) ? next.rows : {};
  return startsOf(deck).map((written, card) => {
    const row = rows[card];
    return row && total(row) === total(written) ? row : written;
  });
}

/** The rules make the swap, in a list of that one card. */
export function swapInNextDeck(
  state: TableState,
  seat: number,
  { card, from, to }: Swap,
  { mark, written }: NonNullable<Swap['next']>,
  random: Random,
): ReturnType<Rules<Table>['apply']> {
  const before = state.nextDecks?.[seat];
  const rows = before?.mark === mark ? before.rows : {};
  const starts = state.starts.map(() => [rows[card] ?? written]);
  const step = table.apply({ ...state, starts }, seat, { type: 'swap', card: 0, from, to }, random);
  if ('refused' in step) return step;
  const own = { mark, rows: { ...rows, [card]: step.state.starts[seat]?.[0] } };
  const nextDecks = state.sides.map((_, one) =>
    one === seat ? own : (state.nextDecks?.[one] ?? null),
  );
  return { ...step, state: { ...step.state, starts: state.starts, nextDecks } };
}

/** The game before, as if each player who has swapped in their new deck had played with that. */
export function withNextDecks({ state, seats }: LastGame, decks: readonly Deck[]): LastGame {
  let { lists, starts } = state;
  for (const [seat, deck] of decks.map(asPlayed).entries()) {
    const before = seats[seat] ?? -1;
    const next = state.nextDecks?.[before];
    if (next?.mark !== markOf(deck)) continue;
    lists = lists.with(before, asList(deck));
    starts = starts.with(before, startsAfter(deck, next));
  }
  return { state: { ...state, lists, starts }, seats };
}
