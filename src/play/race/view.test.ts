import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NO_GAME } from '../memory.js';
import { choiceAfter } from './choice.js';
import { cleared, pupilView, untilChange } from './view.js';

const face = (text) => ({ text });
const RACE = { phase: 'playing', round: 1, total: 6, teams: 0, you: { id: 0, animal: '🦊' } };

function updateOf({ faceUp = false, turned = [], board = {}, race = {} } = {}) {
  const cards = [...'abcd'].map((text, index) =>
    faceUp || turned.includes(index) ? { state: 'up', face: face(text) } : { state: 'down' },
  );
  const wrong = turned.length === 2;
  return {
    race: { ...RACE, ...race },
    events: [],
    board: { id: 1001, found: 2, media: [], ...board },
    view: { ...NO_GAME, phase: 'playing', pairs: 2, cards, turned, wrong, faceUp },
  };
}

const pendingIn = ({ cards }) => [...cards.keys()].filter((index) => cards[index].pending);

test('taps ahead of the server pair up in the order in which they were made', () => {
  assert.deepEqual(choiceAfter({ turned: [3] }, [0, 1]), { first: 1, awaited: [3, 0] });
  assert.deepEqual(choiceAfter({ turned: [2, 3] }, [0]), { first: 0, awaited: [] });
  assert.equal(choiceAfter({ turned: [3], faceUp: true }, [3]).first, undefined);
  assert.equal(choiceAfter({ turned: [3] }, [3]).first, 3);
});

test('a tap shows before its answer, and so does putting a card back', () => {
  const update = updateOf({ faceUp: true, turned: [3] });
  const ahead = pupilView(update, 0, [0, 1]);
  assert.deepEqual([pendingIn(ahead), ahead.turned], [[0, 1, 3], [1]]);
  const putBack = pupilView(update, 0, [3]);
  assert.deepEqual([pendingIn(putBack), putBack.turned], [[], []]);
  assert.deepEqual(pupilView(updateOf(), 0, [2]).cards[2], { state: 'down', pending: true });
});

test('a wrong pair turns back, and its wait ends, by the clock alone', () => {
  const update = updateOf({ turned: [0, 1], board: { turnBackAt: 7300, waitUntil: 7300 } });
  const at = (now) => pupilView(update, now, []);
  assert.deepEqual([at(5300).race.wait, at(6300).race.wait, at(7300).race.wait], [2, 1, undefined]);
  assert.deepEqual([at(7299).wrong, at(7299).cards[0].state], [true, 'up']);
  assert.deepEqual([at(7300).wrong, at(7300).cards[0]], [false, { state: 'down' }]);
  assert.deepEqual(
    [6000, 6300, 7100, 7300].map((now) => untilChange(update, now)),
    [300, 700, 200, 700],
  );
});

test('the counts are of the whole round, and the clock stops at its limit', () => {
  const { pairs, found, seconds, secondsLeft } = pupilView(
    updateOf({ race: { deadline: 9000 } }),
    9500,
    [],
  );
  assert.deepEqual([pairs, found, seconds, secondsLeft], [6, 2, 9, 0]);
});

test('the countdown stays at 1 until the board comes', () => {
  const update = { race: { ...RACE, phase: 'countdown' } };
  const counts = [-3000, -1999, -1, 400].map((now) => pupilView(update, now, []).race.startsIn);
  assert.deepEqual(counts, [3, 2, 1, 1]);
  assert.equal(untilChange(update, -2750), 750);
});

test('a cleared board shows the face of its last card', () => {
  const { cards } = cleared(updateOf({ turned: [0] }).view, [
    { type: 'flip', index: 2, face: face('c') },
    { type: 'match', indices: [0, 2] },
  ]);
  assert.deepEqual(
    [cards[0], cards[2]],
    [...'ac'].map((text) => ({ state: 'matched', face: face(text) })),
  );
});
