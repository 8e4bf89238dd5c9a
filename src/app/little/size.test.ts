import assert from 'node:assert/strict';
import { test } from 'node:test';
import { emojiDeck } from '../../deck/emoji.js';
import { seeded } from '../../deck/random.js';
import { memory } from '../../rules/memory/memory.js';
import { sizeAfter, SIZES } from './size.js';

/** A game under the real rules, by a child who remembers the last `span` cards that were turned. */
function playBoard(pairs, span, random) {
  let state = memory.setup(
    [{ ...emojiDeck, cards: emojiDeck.cards.slice(0, 10) }],
    { pairs },
    random,
  );
  let recalled = [];
  const lookOf = (card) => state.board.cards[card].look;
  const partnerOf = (card) => recalled.find((one) => one !== card && lookOf(one) === lookOf(card));
  function guess(not) {
    const open = [...state.board.cards.keys()].filter(
      (card) => card !== not && !state.found.includes(card),
    );
    const unknown = open.filter((card) => !recalled.includes(card));
    const choice = unknown.length ? unknown : open;
    return choice[Math.floor(random() * choice.length)];
  }
  function turn(index) {
    state = memory.apply(state, 0, { type: 'flip', index }, random).state;
    recalled = [index, ...recalled.filter((card) => card !== index)]
      .filter((card) => !state.found.includes(card))
      .slice(0, span);
  }
  while (state.found.length < 2 * pairs) {
    const first = recalled.find((card) => partnerOf(card) !== undefined) ?? guess();
    const partner = partnerOf(first);
    turn(first);
    turn(partner ?? guess(first));
  }
  return { won: true, pairs, moves: state.flips / 2 };
}

/** The boards of a child whose memory, game by game, has these spans. */
function childhood(spans, seed) {
  const random = seeded(seed);
  const boards = [];
  for (const span of spans) boards.push(playBoard(sizeAfter(boards), span, random));
  return boards;
}

const games = (count, span) => Array(count).fill(span);
const SEEDS = Array.from({ length: 30 }, (_, seed) => `child ${seed}`);
const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;
const settled = (span) => SEEDS.flatMap((seed) => childhood(games(60, span), seed).slice(20));
const won = (pairs, moves) => ({ won: true, pairs, moves });

test('it starts at 2 pairs, and one lucky game does not change that', () => {
  assert.deepEqual([[], [won(2, 2)], [won(2, 2), won(2, 3)]].map(sizeAfter), [2, 2, 3]);
});

test('a child who taps at random stays with small boards', () => {
  const sizes = settled(0).map(({ pairs }) => pairs);
  assert.ok(mean(sizes) < 2.6, `${mean(sizes)}`);
  assert.ok(sizes.filter((pairs) => pairs > 4).length < sizes.length / 100);
});

test('a better memory gets larger boards, and no child a much longer game for each pair', () => {
  const children = [0, 1, 2, 3, 8].map(settled);
  const sizes = children.map((boards) => mean(boards.map(({ pairs }) => pairs)));
  sizes.slice(1).forEach((size, index) => assert.ok(size > sizes[index] + 0.5, sizes.join()));
  for (const boards of children) assert.ok(mean(boards.map((one) => one.moves / one.pairs)) < 2.5);
});

test('a perfect memory has the largest board after twelve games', () => {
  for (const seed of SEEDS) assert.equal(sizeAfter(childhood(games(12, 99), seed)), SIZES.at(-1));
});

test('it shrinks within six games when a younger child takes over', () => {
  for (const seed of SEEDS)
    assert.ok(sizeAfter(childhood([...games(12, 99), ...games(6, 0)], seed)) <= 4, seed);
});

test('a board that is given up shrinks it, but never below 2 pairs', () => {
  const grown = childhood(games(12, 99), 'older');
  const after = (count) => sizeAfter([...grown, ...games(count, { won: false, moves: 3 })]);
  assert.deepEqual([1, 2, 3, 4].map(after), [6, 4, 2, 2]);
});

test('easy wins with three photos do not lead to a large board of other pictures', () => {
  assert.equal(sizeAfter([won(2, 2), won(2, 2), ...games(20, won(3, 4))]), 4);
});
