import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { sees, tapButton } from '../player.js';
import { admit, pastCountdown, raceOn, untilRace } from '../projector.js';
import { serverFor } from '../room-client.js';
import { serve } from '../site.js';
import { bundled } from './bundle.js';
import { installed } from './installed.js';
import { HEAD, watched } from './watch.js';

const roomOn = ({ port }, code = 'class') => `ws://127.0.0.1:${port}/races/${code}`;

async function playRound(page, server, pupils) {
  await tapButton(page, 'Start');
  await pastCountdown(page, server);
  await Promise.all(pupils.map((pupil) => pupil.find()));
  await sees(page, 'Well done, everyone!');
}

for (const source of ['race.tsx', 'race.vue']) {
  test(`${source} hosts a round, though every change sets its deck anew`, async (t) => {
    const server = await serverFor(t);
    const page = await watched(`${(await serve(bundled)).url}${source}.html#${roomOn(server)}`);
    await untilRace(page, ({ teams }) => teams === 2);
    const pupils = await admit(page, server, ['Ada', 'Bo']);
    await untilRace(page, ({ teams }) => teams === 0);
    await playRound(page, server, pupils);
    await sees(page, 'Grades: 100,100');
    assert.deepEqual(page.complaints, []);
  });
}

/** A page on one origin, with the embed on another. */
async function host(markupFor) {
  const [site, files] = [await serve(), await serve(join(installed, 'dist/embed'))];
  const script = (query) =>
    `<script type="module" src="${files.url}memory-race.js${query}"></script>`;
  site.pages['/'] = [HEAD, markupFor(files.url), script(''), script('?again')].join('');
  return watched(site.origin);
}

test('the race’s embed, loaded twice, hosts a round under a strict policy', async (t) => {
  const server = await serverFor(t);
  const at = `127.0.0.1:${server.port}`;
  const page = await host(
    (files) => `<meta http-equiv="Content-Security-Policy" content="default-src 'none';
      script-src ${files}; img-src ${files} data:; connect-src ws://${at} http://${at};
      require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'">
      <memory-race room="${roomOn(server)}" teams="2"><dl><dt>a<dd>A<dt>b<dd>B</dl></memory-race>`,
  );
  await playRound(page, server, await admit(page, server, ['', '', '', '']));
  const animals = page.locator('.winner img');
  assert.equal(await animals.count(), 2);
  await animals.evaluateAll((all) => Promise.all(all.map((one) => one.decode())));
  assert.deepEqual(page.complaints, []);
});

test('two races on a page are independent, and neither takes the focus', async (t) => {
  const server = await serverFor(t);
  const page = await host(
    () => `<section><memory-race room="${roomOn(server, 'one')}"></memory-race></section>
      <aside><memory-race room="${roomOn(server, 'other')}" lang="ru"></memory-race></aside>`,
  );
  const [one, other] = [page.locator('section').first(), page.locator('aside')];
  await admit(other, server, ['']);
  await untilRace(other, ({ players }) => /[а-я]/.test(players[0].name));
  await untilRace(one, ({ total }) => total);
  assert.notEqual((await raceOn(one)).pin, (await raceOn(other)).pin);
  assert.deepEqual((await raceOn(one)).players, []);
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'body');
  assert.deepEqual(page.complaints, []);
});
