import assert from 'node:assert/strict';
import { test } from 'node:test';
import { batched } from './batch.js';

test('a lone job runs at once, and those that follow it run together, in order', (t) => {
  let now = performance.now();
  t.mock.method(performance, 'now', () => now);
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const done = [];
  const add = (count) => {
    for (let job = 0; job < count; job++) batched(() => done.push(job));
  };
  add(3);
  assert.deepEqual(done.splice(0), [0]);
  t.mock.timers.tick(4);
  assert.deepEqual(done.splice(0), [1, 2]);

  add(70);
  assert.equal(done.splice(0).length, 64);
  t.mock.timers.tick(40);
  assert.equal(done.splice(0).length, 6);
  now += 40;
  add(1);
  assert.deepEqual(done, [0]);
});
