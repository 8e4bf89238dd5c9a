import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PICTURES } from '../decks/pictures.js';
import { copiesAt, stickerOf, STICKERS } from './stickers.js';

test('the stickers all differ, and come with the install', () => {
  const installed = Object.values(PICTURES).flat();
  assert.equal(new Set(STICKERS.filter((emoji) => installed.includes(emoji))).size, 48);
});

test('the album holds just what the wins have earned, also once it is full', () => {
  for (const wins of [0, 1, 47, 48, 49, 100]) {
    const earned = Array.from({ length: wins }, (_, win) => stickerOf(win + 1));
    const held = STICKERS.flatMap((emoji, place) => Array(copiesAt(place, wins)).fill(emoji));
    assert.deepEqual(held.sort(), earned.sort());
  }
});
