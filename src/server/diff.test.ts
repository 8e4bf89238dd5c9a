import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { patched } from '../rules/patch.js';
import { diff } from './diff.js';

const sent = (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value)));

function patchOf(before, after) {
  const text = diff(before, after);
  return text && JSON.parse(text);
}

const key = fc.constantFrom('a', '"\n', '0', 'length', 'constructor', '__proto__');
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(
      undefined,
      null,
      0,
      1.5,
      Infinity,
      '',
      '"',
      'a\\',
      'é字',
      '\ud800',
      'x'.repeat(20_000),
      false,
    ),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.array(fc.tuple(key, tie('value')), { maxLength: 3 }).map(Object.fromEntries),
  ),
}));

test('a patch turns any value into any other, as JSON would give it', () => {
  fc.assert(
    fc.property(value, value, (before, after) => {
      assert.deepEqual(patched(sent(before), patchOf(before, after)), sent(after));
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test('a patch holds only what changed, and the rest keeps its identity', () => {
  const before = { cards: [{ state: 'down' }, { state: 'down' }], note: 'x', turned: [] };
  const after = { cards: [{ state: 'down' }, { state: 'up', face: { text: 'A' } }], turned: [1] };
  const patch = patchOf(before, after);
  assert.deepEqual(patch, {
    cards: { 1: { state: 'up', face: [{ text: 'A' }] } },
    turned: { 0: 1, length: 1 },
    note: [],
  });
  assert.equal(patched(before, patch).cards[0], before.cards[0]);
  assert.equal(diff(after, sent(after)), undefined);
});

test('a list that loses its front is not sent again', () => {
  const log = [1, 2, 3, 4, 5].map((line) => ({ line }));
  assert.deepEqual(patchOf(log.slice(0, 4), log.slice(1)), { shift: 1, 3: [{ line: 5 }] });
  const list = fc.array(fc.constantFrom(...log.slice(0, 3)), { maxLength: 4 });
  fc.assert(
    fc.property(list, list, (before, after) => {
      assert.deepEqual(patched(before, patchOf(before, after)), after);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
