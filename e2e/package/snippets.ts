import assert from 'node:assert/strict';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { launchFlipdeck } from '../../scripts/processes.js';
import { parseDeck } from '../../src/deck/index.js';
import { GAMES } from '../games.js';
import { sees } from '../player.js';
import { untilRace } from '../projector.js';
import { scratchFolder, serve } from '../site.js';
import { bundled } from './bundle.js';
import { PAGES, SNIPPETS, snippetsIn } from './docs.js';
import { installed, tarball } from './installed.js';
import { HEAD, watched } from './watch.js';

const PICTURE = readFileSync('public/icon-192.png');
const cards = [...'abcdefgh'].map((match) => ({ face: { image: `a.png?${match}` }, match }));

/** What stands in for a file that a snippet names, by its ending. */
const SAMPLES = {
  json: JSON.stringify({ cards }),
  csv: 'Hund,dog\nKatze,cat\nMaus,mouse',
  jpg: PICTURE,
  png: PICTURE,
  mp3: 'No snippet plays its sound.',
};

/** What a snippet that does more than deal must put on the page. */
const EFFECTS = [
  [/move-count/, '0 moves'],
  [/katex/, 'π'],
  [/'Tries'/, 'Tries'],
  [/table\.move/, 'Moved'],
];

/** Waits until every game on a page has dealt, or is in its room's lobby. */
async function allPlay(page, code) {
  await page
    .locator([...GAMES.map(({ tag }) => tag), 'memory-race'].join())
    .first()
    .waitFor();
  if (code.includes('<memory-race')) await untilRace(page, ({ total }) => total);
  for (const { tag, piece } of GAMES) {
    for (const game of await page.locator(tag).all()) {
      if (!(await game.getAttribute('room'))) await game.locator(piece).first().waitFor();
      else
        await page.waitForFunction(
          ({ view }) => view?.room?.players.length,
          await game.elementHandle(),
        );
    }
  }
  for (const [pattern, text] of EFFECTS) if (pattern.test(code)) await sees(page, text);
  assert.deepEqual(page.complaints, []);
}

/** Opens markup beside the embeds and the files that it names. */
async function open(markup) {
  const folder = scratchFolder();
  symlinkSync(join(installed, 'dist/embed'), join(folder, 'embed'), 'junction');
  for (const [, name, ending] of `src="a.png" ${markup}`.matchAll(/src="([\w-]+\.(\w+))"/g))
    writeFileSync(join(folder, name), SAMPLES[ending]);
  const scripts = markup.includes('<script')
    ? []
    : GAMES.map(({ tag }) => `<script type="module" src="embed/${tag}.js"></script>`);
  writeFileSync(join(folder, 'index.html'), [HEAD, ...scripts, markup].join(''));
  return watched((await serve(folder)).url);
}

for (const { code, place } of snippetsIn('html')) {
  test(`the markup at ${place} plays`, async (t) => {
    const server = code.includes('wss://') && (await launchFlipdeck(['--data', scratchFolder()]));
    t.after(() => server && server.stop());
    await allPlay(
      await open(code.replace(/wss:\/\/[^/]+/g, `ws://127.0.0.1:${server.port}`)),
      code,
    );
  });
}

test('the games of the README stand apart', async () => {
  const { code } = snippetsIn('html').find(({ place }) => place.startsWith('README'));
  const page = await open(code);
  await allPlay(page, code);
  const boxes = await Promise.all(GAMES.map(({ tag }) => page.locator(tag).boundingBox()));
  for (const [above, { y }] of boxes.slice(1).entries())
    assert.ok(y - boxes[above].y - boxes[above].height >= 16);
});

for (const { code, place, file } of snippetsIn('js', 'ts', 'tsx', 'vue')) {
  test(`the program at ${place} runs`, async () => {
    await allPlay(await watched(`${(await serve(bundled)).url}${file}.html`), code);
  });
}

for (const { code, place } of snippetsIn('css')) {
  test(`the styles at ${place} take effect`, async () => {
    const page = await open(`<style>${code}</style><memory-game></memory-game>`);
    await allPlay(page, code);
    const styleOf = (part) =>
      page
        .locator(part)
        .first()
        .evaluate((one) => {
          const { height, backgroundColor, fontStyle } = getComputedStyle(one);
          return { height, backgroundColor, fontStyle };
        });
    assert.equal((await styleOf('memory-game')).height, '600px');
    assert.equal((await styleOf('[part=back]')).backgroundColor, 'rgb(179, 38, 30)');
    assert.equal((await styleOf('memory-status')).fontStyle, 'italic');
  });
}

for (const { code, place } of snippetsIn('json')) {
  test(`the deck at ${place} is read whole`, () => {
    assert.equal(parseDeck(JSON.parse(code)).cards.length, JSON.parse(code).cards.length);
  });
}

test('every block of code is of a kind that is run, or is a diagram or for nginx', () => {
  const known = ['html', 'js', 'ts', 'tsx', 'vue', 'css', 'json', 'sh', 'text', 'nginx'];
  assert.ok(SNIPPETS.length > 20);
  assert.deepEqual(
    SNIPPETS.filter(({ language }) => !known.includes(language)),
    [],
  );
});

// Installing and serving have tests of their own, and the other commands would run these tests again.
test('the commands in the docs name scripts, files and a tarball that exist', () => {
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  const all = PAGES.map((page) => readFileSync(page, 'utf8')).join('\n');
  const named = (pattern) => [...new Set(Array.from(all.matchAll(pattern), ([, name]) => name))];
  assert.deepEqual(
    named(/npm run ([\w:]+)/g).filter((name) => !scripts[name]),
    [],
  );
  const files = named(/[ `]((?:bench|components|e2e|scripts|src)\/[\w/.-]+\.ts)/g);
  assert.deepEqual(
    files.filter((file) => !existsSync(file)),
    [],
  );
  assert.deepEqual(named(/([\w.-]+\.tgz)/g), [tarball]);
});

test('the links in the docs lead to pages and headings that exist', () => {
  const anchorsOf = (page) =>
    Array.from(readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm), ([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = PAGES.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  assert.deepEqual(broken, []);
});
