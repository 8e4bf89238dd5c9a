import axe from 'axe-core';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { takeTour, TOURS } from './screens.js';

const SMALL = { reducedMotion: 'reduce', viewport: { width: 320, height: 568 } };

/** A change of scheme changes nothing but colours, so only their rules need run again. */
const CHECKS = {
  light: { rules: { 'target-size': { enabled: true } } },
  dark: { runOnly: ['cat.color'], rules: { 'color-contrast-enhanced': { enabled: false } } },
};

async function faultsOn(options) {
  await new Promise(requestAnimationFrame);
  const { violations } = await window.axe.run({
    ...options,
    iframes: false,
    resultTypes: ['violations'],
  });
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  return document.documentElement.scrollWidth > innerWidth ? [...faults, 'too wide'] : faults;
}

for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name}: every screen passes axe, light and dark, and fits 320 px`, async () => {
    const faults = [];
    await takeTour(tour, SMALL, async (page, screen) => {
      if (!(await page.evaluate('!!window.axe'))) await page.evaluate(axe.source);
      for (const [colorScheme, options] of Object.entries(CHECKS)) {
        await page.emulateMedia({ colorScheme });
        const found = await page.evaluate(faultsOn, options);
        faults.push(...found.map((fault) => `${screen}, ${colorScheme}: ${fault}`));
      }
    });
    assert.deepEqual(faults, []);
  });
}
