import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ANIMALS, download, goTo, makeDeck, openApp } from './author.js';
import { keptFiles } from './pictures.js';
import { play, saved, sees, tapLink, viewOf } from './player.js';
import { until } from './room-client.js';
import { installed, INSTALLING, phone, serve, stranger, visit } from './site.js';

/** What each language's status bar calls the moves, and a part of its sentence for an empty deck. */
const MARKS = {
  ar: ['الحركات', 'المجموعة فارغة'],
  de: ['Züge', 'Set ist leer'],
  es: ['Jugadas', 'baraja está vacía'],
  fr: ['Coups', 'paquet est vide'],
  ja: ['手数', 'デッキが空'],
  pt: ['Jogadas', 'baralho está vazio'],
  zh: ['步数', '卡组是空的'],
};

const languagesIn = (code) =>
  Object.keys(MARKS).filter((one) => MARKS[one].some((mark) => code.includes(mark)));

/** Records the scripts that a profile fetches, and tells the languages in those since it last did. */
function downloads(context) {
  const bodies = [];
  context.on('response', (one) => one.url().endsWith('.js') && bodies.push(one.text()));
  return async () => languagesIn((await Promise.all(bodies.splice(0))).join());
}

const choose = (page, language) => page.locator('footer select').selectOption(language);

test('an embed fetches each language when it is asked for, and no other', async () => {
  const site = await serve();
  site.pages['/'] =
    `<!doctype html><script type="module" src="${site.url}embed/memory-game.js"></script>
    <memory-game></memory-game><memory-game pairs="1"></memory-game>`;
  const context = await phone();
  const fetched = downloads(context);
  const page = await visit(context, site.origin);
  await sees(page, 'must be a whole number');
  assert.deepEqual(await fetched(), []);
  for (const [language, [moves]] of Object.entries(MARKS)) {
    await page.evaluate((lang) => (document.documentElement.lang = lang), language);
    await sees(page, moves);
    await page.getByRole('alert').waitFor();
    assert.deepEqual(await fetched(), [language]);
  }
});

test('the app fetches the browser’s language alone, and each other as it is chosen', async () => {
  const context = await phone({ locale: 'pt-BR', viewport: { width: 320, height: 568 } });
  const fetched = downloads(context);
  const page = await visit(context, (await serve()).url);
  await sees(page, 'traduções automáticas');
  assert.deepEqual(await fetched(), ['pt']);
  for (const language of Object.keys(MARKS).filter((one) => one !== 'pt')) {
    await choose(page, language);
    await page.locator(`html[lang|=${language}]`).waitFor();
    assert.deepEqual(await fetched(), [language]);
    assert.deepEqual(
      await page.locator('html').evaluate(({ dir, scrollWidth }) => [dir, scrollWidth]),
      [language === 'ar' ? 'rtl' : 'ltr', 320],
    );
  }
});

test('a language that was used works offline, with the games, results and practice from before', async () => {
  const site = await serve();
  const page = await visit(await phone(INSTALLING), site.url);
  await installed(page);
  await choose(page, 'de');
  await until(async () => (await keptFiles(page)).includes('standalone/languages/de.js'));
  await choose(page, 'en');
  site.stop();
  await page.reload();
  await goTo(page, '#/memory/fruit?pairs=2&practice=1&face-up=1');
  await play(page);
  await sees(page, 'You know 2 of 18 pairs');
  await goTo(page, '#/memory/animals?pairs=3');
  await sees(page, 'Animals');
  const { cards } = await play(page, 1);
  await saved(page);

  await goTo(page, '#/');
  await choose(page, 'de');
  await sees(page, 'Deine Sets');
  await page.reload();
  await sees(page, /11\s% gelernt/);
  await tapLink(page, 'Weiter');
  await sees(page, 'Züge');
  assert.deepEqual((await viewOf(page)).cards, cards);

  await goTo(page, '#/results');
  await sees(page, '1 Spiel');
  await goTo(page, '#/share/animals');
  assert.match(readFileSync(await download(page, 'Eine HTML-Datei'), 'utf8'), /Züge/);

  // One that was never used cannot be had.
  await goTo(page, '#/');
  await choose(page, 'fr');
  await sees(page, 'Ein Teil von Flipdeck konnte nicht geladen werden');
  await sees(page, 'Deine Sets');
});

test('an exported file speaks the app’s language, and holds no other', async () => {
  const page = await openApp();
  await makeDeck(page, ANIMALS);
  const [id] = new URL(page.url()).hash.split(/[/?]/).slice(2);
  const exported = async (language, button) => {
    await goTo(page, '#/');
    await choose(page, language);
    await goTo(page, `#/share/${id}`);
    return download(page, button);
  };
  assert.deepEqual(languagesIn(readFileSync(await exported('en', /HTML/), 'utf8')), []);
  const file = await exported('ar', /HTML/);
  assert.deepEqual(languagesIn(readFileSync(file, 'utf8')), ['ar']);
  const game = await stranger(pathToFileURL(file).href, { offline: true });
  await sees(game, MARKS.ar[0]);
  assert.equal(await game.locator('[part=game]').getAttribute('dir'), 'rtl');
  await game.locator('memory-game').evaluate((element) => (element.deck = { cards: [] }));
  await sees(game, MARKS.ar[1]);
});
