import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readCatalogues } from '../scripts/locales/catalogues.js';
import { goTo } from './author.js';
import { openRace } from './race-client.js';
import { raceServer } from './racer.js';
import { hosted, phone, serve, visit } from './site.js';

const SMALL = { reducedMotion: 'reduce', viewport: { width: 320, height: 568 } };
const { others } = readCatalogues('src/locales');

/** The texts of controls, figures and headings that reach out of their own box, or out of the screen. */
async function overflowing() {
  await new Promise(requestAnimationFrame);
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((one) =>
      one.shadowRoot ? [one, ...within(one.shadowRoot)] : one,
    );
  const isTooWide = (element) => {
    const { left, right } = element.getBoundingClientRect();
    return element.scrollWidth > element.clientWidth + 1 || left < -1 || right > innerWidth + 1;
  };
  const texts = within(document)
    .filter((one) => one.matches('button, a, label, .figures, h1, h2, dialog, footer'))
    .filter((one) => one.clientWidth > 1 && one.textContent.trim() && isTooWide(one))
    .map((one) => one.textContent.trim().replace(/\s+/g, ' '));
  return document.documentElement.scrollWidth > innerWidth ? [...texts, 'the page'] : texts;
}

// The loader wraps each named function in `__name`, which a page lacks.
const faultsIn = async (page, place) =>
  (await page.evaluate(`((__name) => (${overflowing})())((one) => one)`)).map(
    (text) => `${place}: ${text}`,
  );

test('in every language, the games and a result fit 320 px', async () => {
  const { url } = await serve();
  const scripts = ['memory-game', 'picture-puzzle', 'card-table'].map(
    (tag) => `<script type="module" src="${url}embed/${tag}.js"></script>`,
  );
  const page = await hosted(`${scripts.join('')}
    <memory-game pairs="2" face-up></memory-game>
    <memory-game pairs="2" time-limit="60" opponent="easy"></memory-game>
    <memory-game pairs="2" preview="5"></memory-game>
    <picture-puzzle rows="2" cols="2"></picture-puzzle>
    <card-table></card-table>`);
  await page.setViewportSize(SMALL.viewport);
  await page.waitForFunction(() => document.querySelector('memory-game').view?.pairs);
  await page.locator('[face-up]').evaluate((game) => {
    const texts = game.view.cards.map(({ face }) => face.text);
    for (const text of new Set(texts))
      for (const index of [texts.indexOf(text), texts.lastIndexOf(text)]) game.flip(index);
  });
  await page.getByRole('dialog').waitFor();

  const faults = [];
  for (const { language, tag } of others) {
    await page.evaluate((lang) => (document.documentElement.lang = lang), language);
    await page.locator(`[part=game][lang=${tag}]`).nth(4).waitFor();
    faults.push(...(await faultsIn(page, language)));
  }
  assert.deepEqual(faults, []);
});

test('in every language, Home, a deck’s page, a room’s entrance and Join fit 320 px', async () => {
  const page = await visit(await phone(SMALL), (await serve()).url);
  const screens = {
    'deck/animals': 'deck-setup .play',
    'online/animals': 'room-entrance input',
    join: 'pin-form input',
  };
  const faults = [];
  for (const { language, tag } of others) {
    await goTo(page, '#/');
    await page.locator('footer select').selectOption(language);
    await page.locator(`html[lang=${tag}]`).waitFor();
    faults.push(...(await faultsIn(page, `${language}, Home`)));
    for (const [address, part] of Object.entries(screens)) {
      await goTo(page, `#/${address}`);
      await page.locator(part).first().waitFor();
      faults.push(...(await faultsIn(page, `${language}, ${address}`)));
    }
  }
  assert.deepEqual(faults, []);
});

test('in every language, a pupil’s lobby, bar and result fit 320 px', async () => {
  const server = await raceServer();
  const host = await openRace(server, { options: { teams: 2, timeLimit: 600 } });
  const page = await visit(await phone(SMALL), `${server.home}r/${host.code}`);
  const faults = [];
  for (const [type, part] of [
    [undefined, '.nickname'],
    ['start', 'memory-card'],
    ['end', 'dialog'],
  ]) {
    if (type) await host.act({ type });
    await page.locator(part).first().waitFor();
    for (const { language, tag } of others) {
      await page.evaluate((lang) => (document.documentElement.lang = lang), language);
      await page.locator(`[part=game][lang=${tag}]`).waitFor();
      faults.push(...(await faultsIn(page, `${language}, ${part}`)));
    }
  }
  assert.deepEqual(faults, []);
});

test('in a language without them, the screens for authors are in English', async () => {
  const page = await visit(await phone({ locale: 'he-IL' }), `${(await serve()).url}#/new`);
  const field = page.getByLabel('Paste or type');
  const directions = await field.evaluate((one) =>
    [one.getRootNode().host, document.documentElement].map(({ lang, dir }) => [lang, dir]),
  );
  assert.deepEqual(directions, [
    ['en', 'ltr'],
    ['he', 'rtl'],
  ]);
});
