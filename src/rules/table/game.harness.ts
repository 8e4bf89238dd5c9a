import { expect } from 'chai';
import { seeded } from '../../deck/random.js';
import { table } from './table.js';

export const deckOf = (owner, length = 6) => ({
  version: 1,
  back: `${owner}-back.png`,
  decklist: true,
  cards: Array.from({ length }, (_, n) => ({
    face: { text: `${owner}${n}`, image: `${owner}${n}.png` },
    note: `about ${owner}${n}`,
    ...(n === 0 && { copies: 3 }),
  })),
});
export const DECKS = [deckOf('red'), deckOf('blue')];

/** A deck with two cards in its sideboard and one in its extra deck. */
export function withPiles(owner) {
  const deck = deckOf(owner);
  const side = { face: { text: `${owner}-side` }, copies: 2, pile: 'sideboard' };
  const extra = { face: { text: `${owner}-extra` }, pile: 'extra' };
  return { ...deck, cards: [...deck.cards, side, extra] };
}

/** A game that takes actions one by one, and throws on a refusal unless it is asked to `try`. */
export function game(options = {}, decks = DECKS) {
  const random = seeded('table');
  return {
    state: table.setup(decks, options, random),
    try(seat, action) {
      const step = table.apply(this.state, seat, action, random);
      this.state = step.state ?? this.state;
      return step.refused;
    },
    do(seat, ...actions) {
      for (const action of actions)
        expect(this.try(seat, typeof action === 'string' ? { type: action } : action)).to.be
          .undefined;
      return this;
    },
    view(seat) {
      return table.view(this.state, seat);
    },
  };
}
export const at = (zone, index?, seat?) => ({ zone, index, seat });
export const move = (from, to) => ({ type: 'move', from, to });
export const names = (cards) => cards.map((card) => card?.face?.text);
