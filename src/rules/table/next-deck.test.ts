import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seeded } from '../../deck/random.js';
import { dealtMark, markOf, swapInNextDeck, withNextDecks } from './next-deck.js';
import { setup } from './setup.js';
import { listOf, view } from './view.js';

const random = seeded('next deck');
const deckOf = (...cards) => ({
  version: 1,
  cards: cards.map(([text, copies, pile]) => ({ face: { text }, copies, pile })),
});
const OLD = deckOf(['Peak', 4]);
const NEW = deckOf(['Swamp', 3], ['Curse', 2, 'sideboard']);

const swap = (state, card, from, to, written, mark = markOf(NEW)) =>
  swapInNextDeck(state, 1, { type: 'swap', card, from, to }, { mark, written }, random);
const dealAfter = (state, decks, seats = [0, 1]) =>
  setup(decks, {}, random, withNextDecks({ state, seats }, decks)).starts;

test('swaps in a new deck count for its first game, in whichever seat', () => {
  const first = setup([OLD, OLD], {}, random);
  let { state } = swap(first, 1, 'sideboard', 'deck', [0, 2, 0]);
  const told = view(state, 0);
  ({ state } = swap(state, 1, 'sideboard', 'deck', [0, 2, 0]));
  assert.deepEqual(view(state, 0), told, 'the other player cannot count them');
  assert.deepEqual(swap(state, 1, 'sideboard', 'deck', [0, 2, 0]), { refused: 'noCard' });
  assert.equal(state.starts, first.starts);

  assert.equal(dealAfter(state, [OLD, NEW])[1].join(' '), '3,0,0 2,0,0');
  assert.equal(dealAfter(state, [NEW, OLD], [1, 0])[0].join(' '), '3,0,0 2,0,0');
  assert.equal(dealAfter(state, [NEW, OLD])[0].join(' '), '3,0,0 0,2,0');
});

test('swaps for another deck, or with false counts, change nothing', () => {
  const first = setup([OLD, OLD], {}, random);
  for (const { state } of [
    swap(first, 1, 'sideboard', 'deck', [0, 2, 0], markOf(OLD)),
    swap(first, 1, 'sideboard', 'deck', [0, 9, 0]),
    swap(first, 7, 'sideboard', 'deck', [0, 2, 0]),
  ])
    assert.equal(dealAfter(state, [OLD, NEW])[1].join(' '), '3,0,0 0,2,0');
});

test('a dealt list has the mark of its deck, after swaps too', () => {
  const state = setup([NEW], {}, random);
  const swapped = [
    [2, 1, 0],
    [1, 1, 0],
  ];
  assert.equal(dealtMark(listOf(state, 0), swapped), markOf(NEW));
});
