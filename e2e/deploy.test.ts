import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { needs } from '../scripts/processes.js';
import { findProgram } from '../scripts/programs.js';
import { goTo, icon } from './author.js';
import { playAs } from './deck-page.js';
import { CADDY, installService, launchProxy } from './deploy/host.js';
import { publish } from './homework-client.js';
import { sees, tapButton, tapCard, tapLink } from './player.js';
import { raceOn, untilRace } from './projector.js';
import { finish, giveName } from './pupil.js';
import { matchWords } from './racer.js';
import { KEY } from './room-client.js';
import { stranger } from './site.js';
import { linkOn, publishDeck, toHomework } from './teacher.js';

/** The browser has no way to trust one authority for one profile. `proxy.request` checks the certificates. */
const HTTPS = { ignoreHTTPSErrors: true };

const RACE_LIST = 'Hund - dog\nKatze - cat';

const isThere = existsSync(CADDY) && !!findProgram('systemd-analyze');

const showsPicture = (page, card) =>
  page
    .locator(`${card} [part=front] img`)
    .first()
    .evaluate((picture) => picture.decode());

async function enterRoom(page, name, button) {
  await page.getByLabel('Your name').fill(name);
  await tapButton(page, button);
  await sees(page, `${name} (you)`);
}

describe('deployed as the manual says', needs('Caddy or systemd-analyze', isThere), () => {
  let service, server, proxy;

  before(async () => {
    service = await installService();
    server = await service.run();
    proxy = await launchProxy(service.port);
    await proxy.isCertified();
  });
  after(() => Promise.all([server?.stop(), proxy?.stop()]));

  test('systemd accepts the service file, and finds it confined', () => {
    for (const check of [['verify'], ['security', '--offline=true', '--threshold=40']]) {
      const { status, stdout, stderr } = spawnSync('systemd-analyze', [...check, service.file], {
        encoding: 'utf8',
      });
      // It only warns of a setting that it does not know.
      assert.deepEqual([status, stderr.includes('flipdeck.service')], [0, false], stdout + stderr);
    }
    assert.ok(existsSync(join(service.state, 'decks.db')));
    assert.ok(!server.lines.join().includes(KEY));
  });

  for (const [name, placeOf] of Object.entries({
    'under a name of its own': ({ own }) => ({ app: own, home: own }),
    'under a path': ({ subPath }) => ({ app: subPath, home: subPath }),
    'with the app hosted apart': ({ app, subPath }) => ({ app, home: subPath }),
  })) {
    test(`${name}, homework, a room and a race work over HTTPS`, async () => {
      const { app, home } = placeOf(proxy);
      const teacher = await stranger(
        app.slice(0, -1) + (app === home ? `#/key/${KEY}` : '#/server'),
        HTTPS,
      );
      if (app !== home) {
        await teacher.getByLabel('Server’s address').fill(home.replace('https://', ''));
        await teacher.getByLabel('Key').fill(KEY);
        await tapButton(teacher, 'Connect');
      }
      await sees(teacher, 'You can publish homework');
      const id = await toHomework(teacher, [icon('fox.png'), icon('owl.png', 'icon-512')]);
      const link = await publishDeck(teacher);
      assert.ok(link.startsWith(`${home}d/`), link);

      const pupil = await stranger(link, HTTPS);
      await giveName(pupil, 'Ada');
      await finish(pupil);
      await showsPicture(pupil, 'memory-card');
      await sees(pupil, /^\s*Handed in\s*$/);
      await tapLink(teacher, /^Report/);
      await sees(teacher, '1 handed in');

      const { body } = await proxy.request(link, { 'x-forwarded-prefix': '/forged' });
      const discovered = /oembed" href="(.*?)"/.exec(body)[1].replaceAll('&amp;', '&');
      assert.ok(JSON.parse((await proxy.request(discovered)).body).html.includes(`"${link}"`));

      await goTo(teacher, `#/deck/${id}`);
      await playAs(teacher, 'Together', 'Online');
      await enterRoom(teacher, 'Red', 'Open a room');
      await pupil.goto(await linkOn(teacher));
      await enterRoom(pupil, 'Blue', 'Join');
      await tapButton(teacher, 'Start');
      await tapCard(teacher, 0);
      await showsPicture(pupil, 'memory-card[state=up]');

      await goTo(teacher, '#/');
      await goTo(teacher, `#/deck/${await toHomework(teacher, RACE_LIST, 'Race')}`);
      await tapLink(teacher, 'Live race');
      await tapButton(teacher, 'Open the race');
      await untilRace(teacher, ({ total }) => total);
      const { pin, entrance } = await raceOn(teacher);
      assert.ok(entrance.link.startsWith(`${home}r/`), entrance.link);
      await pupil.goto(`https://${entrance.address}`);
      await pupil.getByLabel('PIN').fill(pin);
      await untilRace(teacher, ({ players }) => players.length);
      await tapButton(teacher, 'Start');
      await matchWords(pupil);
      await untilRace(teacher, ({ phase, players }) => phase === 'ended' && players[0].found === 2);
    });
  }

  test('the service stops cleanly, keeps its data, and leaves no code in the proxy’s log', async () => {
    const { code } = await publish(server);
    const link = `${proxy.own}d/${code}`;
    assert.equal(await server.stop('SIGTERM'), 0);
    assert.equal((await proxy.request(link)).status, 502);
    server = await service.run();
    assert.equal((await proxy.request(link)).status, 200);
    await proxy.stop('SIGTERM');
    assert.ok(!proxy.lines.join().includes(code));
  });
});
