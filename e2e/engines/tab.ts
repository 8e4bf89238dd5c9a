import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../room-client.js';

/** Runs in each page: it notes errors, and adds `all(selector, within)`, which sees into shadow roots. */
function equip() {
  window.errors = [];
  addEventListener('error', ({ message }) => window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
  window.all = (selector, within = 'body') => {
    const found = within === 'body' ? [document.body] : window.all(within).slice(0, 1);
    // Each light tree is listed whole, and then the shadow trees in it.
    found.push(...(found[0]?.querySelectorAll('*') ?? []));
    for (const { shadowRoot } of found) found.push(...(shadowRoot?.querySelectorAll('*') ?? []));
    return found.filter((one) => one.matches(selector));
  };
}

/** What the scenario does with a browser, in terms of a driver's commands. */
export function tabOf(driver, engine) {
  const { evaluate } = driver;
  const sees = (selector, within = 'body') =>
    until(() =>
      evaluate((...query) => window.all(...query).some((one) => one.offsetWidth), selector, within),
    );
  // Each error is told once, so that it fails no later step.
  const hasNoErrors = async () =>
    assert.deepEqual(await evaluate(() => window.errors?.splice(0) ?? []), []);

  async function go(navigate) {
    await hasNoErrors();
    await navigate();
    await evaluate(equip);
  }

  async function centreOf(selector, index, within = 'body') {
    await sees(selector, within);
    const find = (selector, index, within) => {
      const target = window.all(selector, within)[index];
      target.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = target.getBoundingClientRect();
      return [x + width / 2, y + height / 2].map(Math.round);
    };
    return evaluate(find, selector, index, within);
  }

  const tap = async (...target) => driver.click(...(await centreOf(...target)));

  return {
    evaluate,
    sees,
    centreOf,
    hasNoErrors,
    reload: () => go(driver.reload),
    /** Until the next `open`, the tab is its first frame, which must lie at its top left corner. */
    enterFrame: () => go(driver.enterFrame),
    // By way of a blank page, since a change of the fragment alone would load nothing.
    open: (url) => go(() => driver.open('about:blank').then(() => driver.open(url))),
    async handOf({ tag, piece }) {
      await sees(piece, tag);
      return {
        view: async () =>
          JSON.parse(await evaluate((tag) => JSON.stringify(window.all(tag)[0].view), tag)),
        tap: (selector, index) => tap(selector, index, tag),
      };
    },
    async shoot(name) {
      // For transitions to end, and pictures to be painted.
      await sleep(700);
      mkdirSync('screenshots', { recursive: true });
      writeFileSync(`screenshots/${name}-${engine}.png`, await driver.screenshot());
    },
  };
}
