import assert from 'node:assert/strict';
import { test } from 'node:test';
import { digitsIn } from './pin.js';

test('a PIN is read with spaces, words and marks of direction around it', () => {
  for (const typed of ['482913', ' 482 913\n', '482-913', 'PIN: 482\u202f913', '\u200e482913'])
    assert.equal(digitsIn(typed), '482913');
  assert.equal(digitsIn('PIN'), '');
});

test('a PIN is read in the digits of every numbering system', () => {
  const written = Intl.supportedValuesOf('numberingSystem')
    .map((numberingSystem) => new Intl.NumberFormat('en', { numberingSystem }).format(1234567890))
    .filter((text) => /\p{Nd}/u.test(text));
  assert.ok(written.length > 50);
  for (const text of written) assert.equal(digitsIn(text), '1234567890', text);
});
