import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { keyOf } from '../src/server/decks/decks.js';
import { Editions } from '../src/server/decks/editions.js';
import { attemptAt, call, formOf, publish } from './homework-client.js';
import { KEY, serverFor, WORDS } from './room-client.js';

const PNG = readFileSync('public/icon-192.png');

async function refusalOf(answer) {
  const response = await answer;
  return [response.status, (await response.json()).cause[0]];
}

test('only the key publishes, and only the owner changes a deck or reads its results', async (t) => {
  const server = await serverFor(t);
  const [homework, other] = [await publish(server), await publish(server)];
  await homework.handIn(attemptAt(WORDS, 1));
  for (const token of ['', 'wrong', other.owner, homework.code]) {
    const publishing = call(server, 'POST', '/decks', token, formOf());
    assert.deepEqual(await refusalOf(publishing), [401, 'wrongKey']);
  }
  for (const token of ['', 'wrong', other.owner, homework.code, KEY])
    for (const [method, path, body] of [
      ['PUT', '', formOf()],
      ['DELETE', ''],
      ['GET', '/results'],
      ['GET', '/report'],
      ['DELETE', '/results/00000001'],
    ])
      assert.deepEqual(await refusalOf(homework.call(method, path, token, body)), [
        401,
        'notOwner',
      ]);
  assert.deepEqual([(await homework.results()).length, await other.results()], [1, []]);
  for (const path of ['/decks', '/decks/', '/d/'])
    assert.equal((await call(server, 'GET', path, KEY)).status, 404);
  const seen = await (await homework.call('GET', '')).text();
  assert.deepEqual(Object.keys(JSON.parse(seen)), ['deck', 'options']);
});

test('the pupil’s page has the deck’s title and picture, as text', async (t) => {
  const server = await serverFor(t, { isProxied: true });
  const title = `"></title><script>$&'`;
  const deck = { title, cards: [...WORDS.cards, { face: { image: 'photo' } }] };
  const { code } = await publish(server, { deck, media: { photo: PNG } });
  const headers = {
    'x-forwarded-proto': 'https',
    'x-forwarded-host': 'school.example',
    'x-forwarded-prefix': '/games/',
  };
  const url = `http://127.0.0.1:${server.port}/d/`;
  const page = await (await fetch(url + code.toUpperCase(), { headers })).text();
  const meta = (name) =>
    new RegExp(`"og:${name}" content="([^"<>]*)"`)
      .exec(page)[1]
      .replace(
        /&(amp|lt|gt|quot);/g,
        (_, name) => ({ amp: '&', lt: '<', gt: '>', quot: '"' })[name],
      );
  assert.deepEqual([meta('title'), page.includes(title)], [title, false]);
  const [, path] = meta('image').split('https://school.example/games');
  assert.equal((await call(server, 'GET', path)).headers.get('content-type'), 'image/png');
  assert.equal((await fetch(url + code.slice(0, -1))).status, 404);
});

test('oEmbed frames the server’s own links, within the size asked for', async (t) => {
  const server = await serverFor(t, { isProxied: true });
  const title = '"><script>';
  const { code } = await publish(server, { deck: { ...WORDS, title } });
  const home = 'https://school.example/games/';
  const headers = {
    'x-forwarded-proto': 'https',
    'x-forwarded-host': 'school.example',
    'x-forwarded-prefix': '/games',
  };
  const get = (url) => fetch(url.replace(home, `http://127.0.0.1:${server.port}/`), { headers });
  const page = await (await get(`${home}d/${code}`)).text();
  const found = /json\+oembed" href="(.*?)"/.exec(page)[1].replaceAll('&amp;', '&');
  assert.ok(found.startsWith(`${home}oembed?`));
  const embed = await (await get(found)).json();
  assert.deepEqual([embed.version, embed.type, embed.title], ['1.0', 'rich', title]);
  assert.ok(
    embed.html.startsWith(`<iframe src="${home}d/${code}" title="&quot;&gt;&lt;script&gt;"`),
  );

  for (const [limits, size] of [
    ['maxwidth=300&maxheight=9000', [300, 720]],
    ['maxheight=400.5', [640, 400]],
    ['maxwidth=-1&maxheight="', [640, 720]],
  ]) {
    const { width, height, html } = await (await get(`${found}&${limits}`)).json();
    assert.deepEqual([width, height], size);
    assert.ok(html.includes(`width="${width}" height="${height}"`));
  }
  for (const url of [
    `https://other.example/games/d/${code}`,
    `https://school.example/d/${code}`,
    `${home}d/${code.slice(1)}`,
    `${home}decks/${code}`,
    '',
  ])
    assert.equal((await get(`${home}oembed?url=${encodeURIComponent(url)}`)).status, 404, url);
  assert.equal((await get(found.replace('json', 'xml'))).status, 501);
});

test('a class reads an edition from storage once, and sees an edit at once', async (t) => {
  const server = await serverFor(t);
  const homework = await publish(server);
  const reads = t.mock.method(server.store.decks, 'readFile');
  await homework.replace({ deck: { ...WORDS, title: 'Second' } });
  const page = await call(server, 'GET', `/d/${homework.code}`);
  assert.match(await page.text(), /<title>Second</);
  assert.equal((await homework.deck()).title, 'Second');
  assert.equal(reads.mock.callCount(), 0);

  const editions = new Editions(server.store.decks);
  const key = keyOf(homework.code);
  const { edition } = await server.store.decks.read(key);
  await Promise.all([1, 2, 3].map(() => editions.read(key, edition)));
  await editions.read(key, edition);
  assert.equal(reads.mock.callCount(), 1);
  editions.remember('other', 'huge', {}, 16_000_000);
  assert.equal((await editions.read(key, edition)).deck.title, 'Second');
  assert.equal(reads.mock.callCount(), 2);
});

test('a deck that is refused changes nothing', async (t) => {
  const server = await serverFor(t, { limits: { publishedBytes: 1e5 } });
  const homework = await publish(server, { options: { pairs: 6, lang: 'de', src: 'x' } });
  const withBack = (back) => ({ deck: { ...WORDS, back: 'back' }, media: { back } });
  for (const [upload, cause] of [
    [{ deck: { ...WORDS, back: 'https://elsewhere.example/pixel.png' } }, 'roomMedium'],
    [withBack('<html>'), 'roomMedium'],
    [withBack(Buffer.concat([PNG, Buffer.alloc(25e6)])), 'roomTooLarge'],
    [withBack(Buffer.concat([PNG, Buffer.alloc(1e5)])), 'decksFull'],
    [{ deck: { cards: Array.from({ length: 1001 }, (_, face) => ({ face })) } }, 'roomCards'],
    [{ deck: { cards: [{ face: 'one' }] } }, 'onePair'],
    [{ options: { pairs: 1e9 } }, 'roomMessage'],
  ])
    assert.deepEqual(await refusalOf(homework.replace(upload)), [400, cause]);
  const { deck, options } = await (await homework.call('GET', '')).json();
  assert.deepEqual(
    [deck.cards.length, deck.back, options],
    [4, undefined, { pairs: 6, lang: 'de' }],
  );
});

test('a malformed or oversized result is refused, and words come from the deck alone', async (t) => {
  const homework = await publish(await serverFor(t));
  const good = attemptAt(WORDS, 1, [0]);
  const changes = [{ name: ' ' }, { name: 'x'.repeat(41) }, { grade: 101 }, { id: '../../../x' }];
  const noise = fc.sample(fc.jsonValue(), { seed: 18, numRuns: 20 });
  for (const bad of [...noise, ...changes.map((change) => ({ ...good, ...change }))])
    assert.equal(await homework.handIn(bad), 400);
  assert.equal(await homework.handIn({ ...good, more: 'x'.repeat(600_000) }), 413);
  await homework.handIn({ ...good, at: 0, missed: [{ ...good.missed[0], words: ['forged'] }] });
  const [{ missed, at }, ...more] = await homework.results();
  assert.deepEqual([missed[0].words, typeof at, more], [['alpha', 'ALPHA'], 'string', []]);
});

test('a flood is refused for its own address alone', async (t) => {
  const rate = { burst: 3, perSecond: 0.001 };
  const server = await serverFor(t, {
    isProxied: true,
    limits: { handIns: rate, wrongKeys: rate },
  });
  const { code } = await publish(server);
  async function statuses(path, bodyOf) {
    const all = [];
    for (const [id, from] of [...'11112'].entries()) {
      const headers = { 'x-forwarded-for': `192.0.2.${from}` };
      const request = { method: 'POST', headers, body: bodyOf(id) };
      all.push((await fetch(`http://127.0.0.1:${server.port}${path}`, request)).status);
    }
    return all;
  }
  const attempt = (id) => JSON.stringify(attemptAt(WORDS, id));
  assert.deepEqual(await statuses(`/decks/${code}/results`, attempt), [201, 201, 201, 429, 201]);
  assert.deepEqual(await statuses('/decks', () => formOf()), [401, 401, 401, 429, 401]);
});

test('a report is sent again only once a result or the deck has changed', async (t) => {
  const homework = await publish(await serverFor(t));
  let known = '';
  async function look() {
    const response = await homework.call('GET', `/report?known=${known}`, homework.owner);
    if (response.status === 204) return 'nothing new';
    const { version, pairs, words, results } = await response.json();
    known = version;
    const faceOf = (pair) => new Map(words).get(pair)[0];
    return [pairs.length, ...results.map(({ missed }) => missed.map(faceOf))];
  }
  assert.deepEqual([await look(), await look()], [[4], 'nothing new']);
  await homework.handIn(attemptAt(WORDS, 1, [0]));
  assert.deepEqual([await look(), await look()], [[4, ['alpha']], 'nothing new']);
  await homework.handIn(attemptAt(WORDS, 2, [1, 3]));
  await homework.call('DELETE', '/results/00000001', homework.owner);
  assert.deepEqual(await look(), [4, ['bravo', 'delta']]);
  await homework.replace({ deck: { cards: WORDS.cards.slice(0, 3) } });
  assert.deepEqual([await look(), await look()], [[3, ['bravo', 'delta']], 'nothing new']);
});

test('a report has each list of asked pairs once', async (t) => {
  const homework = await publish(await serverFor(t));
  const shorter = { cards: WORDS.cards.slice(1) };
  const attempts = [WORDS, shorter, WORDS].map((deck, id) => attemptAt(deck, id));
  for (const attempt of attempts) await homework.handIn(attempt);
  const { lists, results } = await (await homework.call('GET', '/report', homework.owner)).json();
  assert.equal(lists.length, 2);
  for (const { id, pairs } of attempts)
    assert.deepEqual(lists[results.find((one) => one.id === id).pairs], pairs);
});

test('long results come whole and the oldest first, whatever a name holds', async (t) => {
  const deck = { cards: Array.from({ length: 1000 }, (_, n) => ({ face: `word ${n}` })) };
  const homework = await publish(await serverFor(t), { deck });
  const attempt = attemptAt(deck, 0, [7]);
  const names = Array.from({ length: 20 }, (_, n) => `"at":"${99 - n}`);
  t.mock.timers.enable({ apis: ['Date'], now: Date.now() });
  for (const [n, name] of names.entries()) {
    await homework.handIn({ ...attempt, id: `attempt-${99 - n}`, name });
    t.mock.timers.tick(1);
  }
  const report = await (await homework.call('GET', '/report', homework.owner)).json();
  for (const results of [await homework.results(), report.results])
    assert.deepEqual(
      results.map(({ name }) => name),
      names,
    );
});
