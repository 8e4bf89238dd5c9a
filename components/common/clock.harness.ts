import timers from '@sinonjs/fake-timers';
import { sleep } from './page.harness.js';

let clock;
afterEach(() => {
  clock?.uninstall();
  clock = undefined;
});

/** Until the test ends, timers and `performance.now()` move only by `pass`. Call it before a game starts. */
export function stopClock() {
  clock = timers.install({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'],
  });
}

/** Moves the stopped clock on, and lets elements render. */
export async function pass(milliseconds) {
  await clock.tickAsync(milliseconds);
  await sleep(0);
}

/** The same, but the browser gets no turn in which to draw a frame. */
export async function passAtOnce(milliseconds) {
  for (let passed = 0; passed < milliseconds; passed += 10) await clock.tick(10);
}
