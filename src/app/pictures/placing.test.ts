import assert from 'node:assert/strict';
import { test } from 'node:test';
import { finish } from '../../deck/draft.js';
import { afterRound, knownCount, NO_PRACTICE } from '../../rules/memory/practice.js';
import { placePictures, wordCardsOf, wordOf } from './placing.js';

const image = 'emoji:🐕';
const pair = { face: { text: 'Hund', lang: 'de' }, match: { text: 'dog', lang: 'en' } };

function placed(card, layout, side = 0) {
  const deck = { version: 1, cards: [card] };
  const placements = wordCardsOf(deck).map((one) => [
    one.key,
    { emoji: '🐕', word: wordOf(one, side) },
  ]);
  return finish(placePictures(deck, { placements, layout })).cards[0];
}

const plain = (value) => JSON.parse(JSON.stringify(value));

test('a picture takes the place of either side, whose word becomes its description', () => {
  assert.deepEqual(plain(placed(pair, 'against')), {
    ...pair,
    match: { image, alt: 'dog', lang: 'en' },
  });
  assert.deepEqual(plain(placed(pair, 'against', 1)), {
    ...pair,
    face: { image, alt: 'Hund', lang: 'de' },
  });
  assert.deepEqual(plain(placed(pair, 'beside').match), { ...pair.match, image });
});

test('no word, description or picture is lost', () => {
  const described = {
    ...pair,
    match: { text: 'dog', audio: 'https://example.org/a.mp3', alt: 'A bark' },
  };
  assert.deepEqual(plain(placed(described, 'against').match), { ...described.match, image });
  const pictured = { ...pair, match: { image: 'emoji:🐩' } };
  assert.deepEqual(plain(placed(pictured, 'against')), pictured);
  for (const single of [{ face: pair.face }, { face: {}, match: pair.face }]) {
    const { face, match } = placed(single, 'beside');
    assert.deepEqual([face.text ?? match.text, face.image ?? match.image], ['Hund', image]);
  }
});

test('a card keeps its practice', () => {
  for (const card of [pair, { face: pair.face }]) {
    const practice = afterRound({ cards: [card] }, NO_PRACTICE, [card], []);
    for (const layout of ['against', 'beside'])
      for (const side of [0, 1])
        assert.equal(knownCount({ cards: [placed(card, layout, side)] }, practice), 1);
  }
});
