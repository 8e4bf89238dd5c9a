import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { download, makeDeck, openApp, unpack } from './author.js';
import { play, sees, tapButton, tapLink } from './player.js';
import { FIVE, miss } from './pupil.js';
import { phone, serve, visit } from './site.js';

test('a SCORM package commits each round, resumes, completes and keeps the best grade', async () => {
  const page = await openApp();
  await makeDeck(page, FIVE, { title: 'R&D <1>' });
  await tapLink(page, 'Hand out');
  await tapButton(page, 'Homework');
  await page.getByText('Settings').tap();
  await page.getByRole('combobox', { name: 'Pairs' }).selectOption('3');
  const folder = unpack(await download(page, 'SCORM package'));
  const named = await page.evaluate(
    (xml) => {
      const manifest = new DOMParser().parseFromString(xml, 'text/xml');
      return [...manifest.querySelectorAll('parsererror, item title, file')].map(
        (one) => one.getAttribute('href') ?? one.textContent,
      );
    },
    readFileSync(join(folder, 'imsmanifest.xml'), 'utf8'),
  );
  assert.deepEqual(named, ['R&D <1>', 'index.html', 'memory-game.js', 'deck.json']);

  const site = await serve(folder);
  site.pages['/'] = `<!doctype html><meta name="viewport" content="width=device-width">
    <script>${readFileSync('node_modules/scorm-again/dist/scorm12.js', 'utf8')}</script>
    <script>
      window.API = new Scorm12API({ logLevel: 5 });
      const { core = {}, suspend_data } = JSON.parse(localStorage.cmi ?? '{}');
      if (suspend_data) API.loadFromJSON({ suspend_data, core: { lesson_status: core.lesson_status, score: core.score } });
      API.on('LMSCommit', () => (localStorage.cmi = JSON.stringify(API.cmi)));
      API.on('LMSSetValue', () => Number(API.lastErrorCode) && reportError(new Error(API.lastErrorCode)));
    </script>
    <iframe src="${site.url}" width="370" height="700"></iframe>`;
  const lms = await visit(await phone(), site.origin);
  const sco = lms.frameLocator('iframe');
  const record = () =>
    lms.evaluate(() =>
      [JSON.parse(localStorage.cmi).core].flatMap((core) => [core.lesson_status, core.score.raw]),
    );

  async function attempt(misses) {
    await sees(sco, 'Round 1 of 2');
    if (misses) await miss(sco);
    await play(sco);
    const midway = await record();
    await lms.reload();
    await sees(sco, 'Round 2 of 2');
    await play(sco);
    const end = await record();
    await lms.reload();
    return [midway, end].flat();
  }
  assert.deepEqual(await attempt(true), ['incomplete', '', 'completed', '60']);
  assert.deepEqual(await attempt(false), ['completed', '60', 'completed', '100']);
  assert.deepEqual(await attempt(true), ['completed', '100', 'completed', '100']);
});

/** A package of one round, in a page that is its own platform and notes each call that it gets. */
async function launch(core = {}, answers = {}) {
  const site = await serve('dist/standalone');
  site.pages['/'] = `<!doctype html><meta name="viewport" content="width=device-width">
    <script>${readFileSync('node_modules/scorm-again/dist/scorm12.js', 'utf8')}</script>
    <script>
      const lms = new Scorm12API({ logLevel: 5 });
      lms.loadFromJSON({ core: ${JSON.stringify(core)} });
      var [calls, answers] = [[], ${JSON.stringify(answers)}];
      var API = new Proxy(lms, { get: (_, name) => (...values) => {
        calls.push([name, ...values].join(' ').trim());
        return answers[name] ?? lms[name](...values);
      } });
    </script>
    <memory-game><dl><dt>Hund<dd>dog<dt>Katze<dd>cat</dl></memory-game>
    <script src="${site.url}memory-game.js"></script>
    <script>Flipdeck.reportToLms(document.querySelector('memory-game'))</script>`;
  return visit(await phone(), site.origin);
}

const leave = (page, persisted) =>
  page.evaluate(
    (persisted) => dispatchEvent(new PageTransitionEvent('pagehide', { persisted })),
    persisted,
  );
const callsTo = async (page, pattern) =>
  (await page.evaluate('calls')).filter((call) => pattern.test(call));

for (const [core, written] of [
  [{ lesson_mode: 'review' }, /SetValue/],
  [{ lesson_mode: 'browse' }, /SetValue/],
  [{ credit: 'no-credit' }, /SetValue.*(score|status)/],
]) {
  test(`a launch with ${JSON.stringify(core)} plays, and changes no grade`, async () => {
    const page = await launch(core);
    await play(page);
    await sees(page, 'Grade 100%');
    await leave(page, false);
    assert.deepEqual(await callsTo(page, written), []);
    assert.deepEqual(await callsTo(page, /Finish/), ['LMSFinish']);
  });
}

test('a page that Back may restore keeps its session, and nothing follows the finish', async () => {
  const page = await launch();
  await leave(page, true);
  await play(page);
  assert.deepEqual(await callsTo(page, /Finish|Set.*raw/), ['LMSSetValue cmi.core.score.raw 100']);
  await leave(page, false);
  await page.locator('memory-game').evaluate((game) => game.restart());
  await play(page);
  assert.equal((await callsTo(page, /./)).at(-1), 'LMSFinish');
});

for (const call of ['LMSSetValue', 'LMSCommit']) {
  test(`the learner is told while ${call} answers "false", and the grade is sent again`, async () => {
    const page = await launch({}, { [call]: 'false' });
    await page.clock.install();
    await play(page);
    await sees(page, 'has not saved your progress');
    await page.evaluate('answers = {}');
    await page.clock.runFor(5_000);
    await page.getByRole('alert').waitFor({ state: 'detached' });
    assert.equal(await page.evaluate('lms.cmi.core.score.raw'), '100');
  });
}

test('a platform that refuses to begin is asked nothing more, and the learner is told', async () => {
  const page = await launch({}, { LMSInitialize: 'false' });
  await sees(page, 'has not saved your progress');
  await play(page);
  assert.deepEqual(await callsTo(page, /./), ['LMSInitialize']);
});
