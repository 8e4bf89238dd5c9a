import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sees, tapAnew, tapButton } from './player.js';
import { admit, inPhase, pastCountdown, projector, raceOn, untilRace } from './projector.js';
import { pupilAt, wordsFor } from './race-client.js';
import { serverFor, until } from './room-client.js';
import { stranger } from './site.js';

const textsOf = async (locator) =>
  (await locator.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());

const call = (page, act) => page.locator('memory-race').evaluate(act);
const heardOn = (page, type) =>
  page.evaluate((type) => window.heard.filter((event) => event.type === type), type);
const hasFocus = (locator) => until(() => locator.evaluate((one) => one.matches(':focus')));

test('a round goes from the lobby to the podium, outlasts reloads, and never names the last', async (t) => {
  const server = await serverFor(t);
  const page = await projector(server, 'time-limit="600"');
  const [ada, bold, cy, dee] = await admit(page, server, ['Ada', '<b>Bo</b>', 'Cy', 'Dee']);
  const { pin } = await raceOn(page);
  const { code } = await (await fetch(`http://127.0.0.1:${server.port}/pins/${pin}`)).json();
  assert.equal(code, ada.code);
  assert.equal(await page.locator('[part=pin]').textContent(), pin);
  await sees(page, `127.0.0.1:${server.port}/join`);
  await sees(page, 'Only this device can reach the server');
  assert.deepEqual(await textsOf(page.locator('[part=player]')), ['Dee', 'Cy', '<b>Bo</b>', 'Ada']);

  await tapButton(page, 'Start');
  await pastCountdown(page, server);
  await Promise.all([ada.find(2), bold.find(3), cy.find(1)]);
  const showsTheRound = async () => {
    await sees(page, 'The class: 6 of 16 pairs');
    assert.deepEqual(await textsOf(page.locator('[part=leader]')), ['<b>Bo</b> 3', 'Ada 2']);
    assert.equal(await page.getByText(/Cy|Dee/).count(), 0);
    assert.equal(await page.locator('[part=pin]').textContent(), pin);
    assert.match(await page.getByRole('timer', { name: 'Time left' }).textContent(), /\d:\d\d/);
  };
  await showsTheRound();
  const status = page.locator('memory-race [role=status]');
  assert.deepEqual(await textsOf(status), ['Find the pairs']);
  assert.deepEqual(await heardOn(page, 'race-start'), [
    { type: 'race-start', round: 1, resumed: false },
  ]);
  await page.reload();
  await showsTheRound();
  assert.equal((await heardOn(page, 'race-start'))[0].resumed, true);

  await dee.play(dee.two(false));
  await call(page, (race) => race.end());
  await sees(page, '1 of');
  assert.deepEqual(await textsOf(page.locator('.winner')), ['<b>Bo</b>', 'Ada']);
  assert.equal(await page.getByText(/Cy|Dee/).count(), 0);
  const [{ id, results }] = await heardOn(page, 'race-end');
  assert.deepEqual(
    results.map(({ name, grade, missed }) => [name, grade, missed.length > 0]),
    [
      ['<b>Bo</b>', 75, false],
      ['Ada', 50, false],
      ['Cy', 25, false],
      ['Dee', 0, true],
    ],
  );
  const [hardest] = await textsOf(page.locator('[part=hardest] li'));
  assert.ok(results[3].missed.some(({ words }) => hardest.includes(words[0])));

  await page.reload();
  await inPhase(page, 'ended');
  assert.deepEqual(
    (await heardOn(page, 'race-end')).map((end) => [end.id, end.results]),
    [[id, results]],
  );
  await tapButton(page, 'Another round');
  await pastCountdown(page, server);
  await sees(page, 'The class: 0 of 16 pairs');
  assert.deepEqual(await heardOn(page, 'race-error'), []);
});

test('neither a double tap nor a held key dismisses a pupil or ends a round', async (t) => {
  const server = await serverFor(t);
  const page = await projector(server, '', { reducedMotion: 'reduce' });
  const [ada, bo] = await admit(page, server, ['Ada', 'Bo', 'Cy']);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const names = async () => (await raceOn(page)).players.map(({ name }) => name);

  await button('Cy').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await sees(page, 'Remove Bo from the race?');
  const box = await button('Remove').boundingBox();
  await hasFocus(button('Cancel'));
  await page.keyboard.press('Enter');
  await hasFocus(button('Bo'));

  // Both halves are made at once, where the dialog will put its button.
  await button('Bo').evaluate(async (chip, { x, y }) => {
    const race = document.querySelector('memory-race');
    const where = { clientX: x + 20, clientY: y + 20, bubbles: true, composed: true, detail: 1 };
    const [first, second] = [1, 2].map(() =>
      ['pointerdown', 'pointerup', 'click'].map((type) => new PointerEvent(type, where)),
    );
    for (const event of first) chip.dispatchEvent(event);
    await race.updateComplete;
    const remove = race.shadowRoot.querySelector('dialog .main');
    for (const event of second) remove.dispatchEvent(event);
  }, box);
  assert.equal(await page.getByRole('dialog').count(), 1);
  assert.deepEqual(await names(), ['Ada', 'Bo', 'Cy']);
  await tapButton(page, 'Remove');
  assert.equal((await until(() => bo.fault)).cause[0], 'raceDismissed');

  await tapButton(page, 'Lock the race');
  await sees(page, 'Locked: nobody can join');
  assert.equal((await pupilAt(server, ada.code)).fault.cause[0], 'raceLocked');
  await call(page, (race) => race.dismiss(1));
  await untilRace(page, ({ players }) => players.length === 1);
  assert.deepEqual(await names(), ['Ada']);

  await tapButton(page, 'Start');
  await pastCountdown(page, server);
  await tapButton(page, 'End');
  await hasFocus(button('Cancel'));
  await page.keyboard.press('Escape');
  assert.equal((await raceOn(page)).phase, 'playing');
  await tapButton(page, 'End');
  await tapAnew(page.getByRole('dialog').getByRole('button', { name: 'End' }));
  await sees(page, 'Well done, everyone!');

  await tapButton(page, 'Close race');
  await tapAnew(page.getByRole('dialog').getByRole('button', { name: 'Close race' }));
  await sees(page, 'This race is closed');
  assert.equal((await until(() => ada.fault)).cause[0], 'raceClosed');
  await tapButton(page, 'New race');
  await untilRace(page, ({ phase, total, locked }) => phase === 'lobby' && total && !locked);
  assert.deepEqual([await names(), await heardOn(page, 'race-error')], [[], []]);
});

test('the teacher’s buttons share a row at any width', async (t) => {
  const server = await serverFor(t);
  const page = await projector(server);
  await admit(page, server, ['Ada']);
  await call(page, (race) => race.start());
  await pastCountdown(page, server);
  for (const width of [320, 420, 500, 560, 600, 900]) {
    await page.setViewportSize({ width, height: 800 });
    const tops = await page
      .locator('[part=controls] button')
      .evaluateAll((buttons) => buttons.map(({ offsetTop }) => offsetTop));
    assert.deepEqual(tops, Array(3).fill(tops[0]), `at ${width} px`);
  }
});

test('a number of the countdown gives the screen nothing to scroll as it lands', async (t) => {
  const server = await serverFor(t);
  const page = await projector(server, 'style="height: 520px"');
  await admit(page, server, ['Ada']);
  const overflow = await call(page, async (race) => {
    race.start();
    while (race.view.phase !== 'countdown')
      await new Promise((resolve) => race.addEventListener('race-change', resolve));
    await race.updateComplete;
    const scene = race.shadowRoot.querySelector('.scene');
    scene.querySelector('b').getAnimations()[0].currentTime = 0;
    return scene.scrollHeight - scene.clientHeight;
  });
  assert.equal(overflow, 0);
});

test('the class’s pairs leave out who went before the round, and who came after it', async (t) => {
  const server = await serverFor(t);
  const page = await projector(server);
  const [ada, bo] = await admit(page, server, ['Ada', 'Bo']);
  bo.socket.terminate();
  await untilRace(page, ({ players }) => players[1].away);
  await call(page, (race) => race.start());
  await pastCountdown(page, server);
  await ada.find();
  await call(page, (race) => race.end());
  await inPhase(page, 'ended');
  await admit(page, server, ['Cy']);
  await untilRace(page, ({ players }) => players.length === 3);
  await sees(page, 'The class: 4 of 4 pairs');
});

test('the screen is kept on during a round, and no longer', async (t) => {
  const server = await serverFor(t);
  const page = await projector(server);
  // A browser without a screen grants none.
  await page.evaluate(`{
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- });
  }`);
  const holds = (count) => until(async () => (await page.evaluate('locks')) === count);
  await admit(page, server, ['Ada']);
  await holds(0);
  for (const stop of [(race) => race.end(), (race) => race.remove()]) {
    await call(page, (race) => race.start());
    await pastCountdown(page, server);
    await holds(1);
    await call(page, stop);
    await holds(0);
  }
});

test('options, the deck and the language follow the page, and a move keeps the race', async (t) => {
  const server = await serverFor(t);
  const page = await projector(server, 'teams="9"');
  await sees(page, 'teams="9" must be a whole number from 2 to 4');
  await call(page, (race) => (race.teams = 2));
  const pupils = await admit(page, server, ['', '', '', '']);
  await sees(page, 'Blue team');
  const english = (await raceOn(page)).players.map(({ name }) => name);
  await call(page, (race) => (race.lang = 'ru'));
  await untilRace(page, ({ players }) => players.every(({ name }) => /^[а-яё ]+$/i.test(name)));

  await page.locator('memory-race').evaluate(
    (race, deck) => {
      document.body.append(race);
      Object.assign(race, { lang: 'en', deck, total: 6 });
      race.start();
    },
    wordsFor(9, 'other'),
  );
  await pastCountdown(page, server);
  await pupils[1].find(1);
  await sees(page, 'The class: 1 of 24 pairs');
  await sees(page, 'The others');
  await sees(page, 'In the lead: Blue team');
  assert.equal(await page.getByText('Red team').count(), 0);
  assert.deepEqual(await textsOf(page.locator('[part=leader] bdi')), [english[1]]);

  const impostor = await stranger(page.url());
  await sees(impostor, 'This race already has a host.');
  await call(impostor, (race) => race.removeAttribute('room'));
  await sees(impostor, 'must be an address like wss://HOST/races/CODE');

  const closing = [];
  page.on('websocket', (socket) => closing.push(socket.waitForEvent('close')));
  await page.reload();
  await inPhase(page, 'playing');
  await call(page, (race) => race.remove());
  assert.equal((await Promise.all(closing)).length, 1);
});
