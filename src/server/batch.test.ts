import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as turn } from 'node:timers/promises';
import { batched, stayAwakeFor } from './batch.js';

let now = 0;

/** A server that has been quiet, on a clock that only the test moves. */
function quietServer(t) {
  now += 10_000;
  t.mock.method(performance, 'now', () => now);
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const { mock } = t.mock.method(Atomics, 'wait', () => 'timed-out');
  const done = [];
  async function pass(milliseconds) {
    now += milliseconds;
    t.mock.timers.tick(milliseconds);
    for (let count = 0; count < 3; count++) await turn();
    return done.splice(0);
  }
  return {
    pass,
    add(count) {
      for (let job = 0; job < count; job++) batched(() => done.push(job));
    },
    sleeps: () => mock.calls.map((call) => call.arguments[3]),
  };
}

test('a lone job runs at once, and those that follow it run together, in order', async (t) => {
  const { add, pass, sleeps } = quietServer(t);
  add(1);
  assert.deepEqual(await pass(0), [0]);
  add(3);
  assert.deepEqual(await pass(3), []);
  assert.deepEqual(await pass(1), [0, 1, 2]);
  await pass(12);
  add(1);
  assert.deepEqual(await pass(0), [0]);
  assert.deepEqual(sleeps(), []);
});

test('a busy server sleeps between batches, and the busier it is the shorter', async (t) => {
  const { add, pass, sleeps } = quietServer(t);
  add(70);
  assert.equal((await pass(0)).length, 70);
  add(400);
  assert.equal((await pass(39)).length, 0);
  assert.equal((await pass(1)).length, 400);
  assert.deepEqual(sleeps(), [40, 10]);
});

test('it stays awake until its jobs and its other work have ended, however they end', async (t) => {
  const { add, pass, sleeps } = quietServer(t);
  let finishJob, failDownload;
  stayAwakeFor(new Promise((_, reject) => (failDownload = reject)));
  add(20);
  batched(() => new Promise((resolve) => (finishJob = resolve)));
  await pass(0);
  failDownload(new Error('The page has gone.'));
  await pass(5);
  assert.deepEqual(sleeps(), []);
  finishJob();
  await pass(5);
  assert.deepEqual(sleeps(), [30]);
});
