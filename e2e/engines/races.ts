import assert from 'node:assert/strict';
import { GAMES } from '../games.js';
import { openRace, pupilsAt, wordsFor } from '../race-client.js';
import { until } from '../room-client.js';

const [MEMORY] = GAMES;

/** Runs in the page, and counts the pictures that have loaded and take room. */
const picturesShown = (selector) =>
  window.all(selector).filter(({ naturalWidth, offsetWidth }) => naturalWidth && offsetWidth)
    .length;

/** A race from both ends: as a pupil on the server's page, and as the host on a page of another origin. */
export async function races({ step, tab, server, app, site }) {
  const shows = (count, selector) =>
    until(async () => (await tab.evaluate(picturesShown, selector)) === count);

  await step('joins a race by its PIN, and goes on after a reload and in a new page', async () => {
    const host = await openRace(server, { deck: wordsFor(3), options: { teams: 2 } });
    await tab.open(`${app}join`);
    await tab.sees('input', 'pin-form');
    await tab.evaluate((value) => {
      Object.assign(window.all('input')[0], { value }).dispatchEvent(new Event('input'));
    }, host.update.race.pin);
    await tab.sees('.nickname');
    await tab.shoot('race-lobby');
    await host.act({ type: 'start' });
    for (const found of [0, 1, 2]) {
      if (found) await tab.reload();
      if (found === 2) {
        await tab.evaluate(() => sessionStorage.clear());
        await tab.open(`${app}r/${host.code}`);
      }
      const hand = await tab.handOf(MEMORY);
      if (found === 1) await tab.shoot('race');
      const texts = (await hand.view()).cards.map(({ face }) => face.text);
      for (const text of [`word-${found}.`, `WORD-${found}.`])
        await hand.tap('memory-card', texts.indexOf(text));
      await until(() => host.update.players[0].found > found);
    }
    // The animal, a medal and the team's cup.
    await shows(3, '.celebration img');
    await tab.shoot('race-end');
    assert.equal(host.update.players.length, 1);
  });

  await step('hosts a race from the lobby to the podium, past a reload', async () => {
    const settings = { room: `ws://127.0.0.1:${server.port}/races/engines`, deck: wordsFor(4) };
    async function enter() {
      await tab.evaluate(
        (settings, src) => {
          const race = Object.assign(document.createElement('memory-race'), settings);
          const script = Object.assign(document.createElement('script'), { type: 'module', src });
          document.body.replaceChildren(race, script);
        },
        settings,
        `${app}embed/memory-race.js`,
      );
      await until(() => tab.evaluate(() => window.all('memory-race')[0].view?.total));
    }
    const tap = async (selector, index = 0) =>
      (await tab.handOf({ tag: 'memory-race', piece: selector })).tap(selector, index);

    await tab.open(`${await site()}${MEMORY.tag}`);
    await enter();
    const pupils = await pupilsAt(server, 'engines', 8);
    await shows(8, '[part=player] img');
    await tab.shoot('host-lobby');
    await tap('.main');
    await Promise.all(pupils.map((pupil, place) => pupil.find(place % 4)));
    await pupils[0].play(pupils[0].two(false));
    await tab.reload();
    await enter();
    await shows(4, '[part=leader] img');
    await tab.shoot('host-track');
    await tap('[part=controls] button', 2);
    await tap('dialog .main');
    await shows(3, '.winner img');
    await tab.sees('[part=hardest]');
    await tab.shoot('host-podium');
    for (const { socket } of pupils) socket.terminate();
  });
}
