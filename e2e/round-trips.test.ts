import assert from 'node:assert/strict';
import { test } from 'node:test';
import { phone, serve, visit } from './site.js';

const LIST = '<dl><dt>Hund<dd>dog<dt>Katze<dd>cat<dt>Maus<dd>mouse</dl>';

const PAGES = [
  ['face-up', LIST],
  ['persist="a"', LIST],
  ['src="words.csv"', ''],
  ['assignment persist="a"', LIST],
  ['assignment persist="a" src="words.csv"', ''],
];

for (const [attributes, content] of PAGES)
  test(`<memory-game ${attributes}> asks for all that it needs at once`, async () => {
    const site = await serve('dist/embed');
    site.pages['/words.csv'] = 'Hund,dog\nKatze,cat\nMaus,mouse';
    site.pages['/'] = `<!doctype html><link rel="icon" href="data:,">
      <script type="module" src="${site.url}memory-game.js"></script>
      <memory-game ${attributes}>${content}</memory-game>`;
    const context = await phone();
    await context.addInitScript(`
      window.started = new Promise((resolve) => addEventListener('memory-start', resolve));
      customElements.whenDefined('memory-game').then(() => setTimeout(() => (window.firstTaskEnd = performance.now())));`);
    // Nothing that the script asks for arrives before its own task has ended.
    await context.route(/lazy-|words\.csv/, async (route) => {
      await route.request().frame().waitForFunction('window.firstTaskEnd');
      await route.continue();
    });
    const page = await visit(context, site.origin);
    const late = await page.evaluate(async () => {
      await window.started;
      return performance
        .getEntriesByType('resource')
        .filter(({ startTime }) => startTime > window.firstTaskEnd)
        .map(({ name }) => name);
    });
    assert.deepEqual(late, []);
    await page.locator('memory-game').evaluate((game) => game.updateComplete);
  });
