import assert from 'node:assert/strict';
import { test } from 'node:test';
import { twinsOf } from './twins.js';

const facesOf = (...cards) => JSON.parse(JSON.stringify(twinsOf({ version: 1, cards }).cards));

test('a deck gives its pictures alone, each once, named by its words', () => {
  assert.deepEqual(
    facesOf(
      { face: { text: 'Hund', lang: 'de' }, match: { image: 'a', alt: 'dog' } },
      { face: { image: 'b', text: 'Grandma', audio: 's' }, match: { image: 'c' } },
      { face: { text: 'one' }, match: { text: 'eins' } },
      { face: { image: 'c' } },
    ),
    [
      { face: { image: 'a', alt: 'Hund', lang: 'de' } },
      { face: { image: 'b', alt: 'Grandma', audio: 's' } },
      { face: { image: 'c' } },
    ],
  );
});

test('the name of a file is no name to say', () => {
  const names = ['IMG_2034', 'grandma.jpg', 'beach final v2', 'my_dog', 'Screenshot', 'photos/dog'];
  for (const name of names) {
    const cards = [{ face: { image: 'a', alt: name, text: name }, match: { text: name } }];
    assert.deepEqual(facesOf(...cards), [{ face: { image: 'a' } }], name);
  }
});
