import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { uploadIn } from './deck-form.js';

test('other work has a turn between two pictures of an upload', async () => {
  const picture = new Blob([readFileSync('public/icon-192.png')]);
  const images = ['a', 'b', 'c'];
  const form = new FormData();
  form.set('deck', JSON.stringify({ cards: images.map((image) => ({ face: { image } })) }));
  for (const image of images) form.set(image, picture);
  const order = [];
  const { media } = await uploadIn(form, () => {
    setImmediate(() => order.push('other'));
    return String(order.push('picture'));
  });
  assert.equal(media.size, 3);
  assert.deepEqual(order, ['picture', 'other', 'picture', 'other', 'picture']);
});
