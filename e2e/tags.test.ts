import { unzipSync, zipSync } from 'fflate';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { mediaOf } from '../src/deck/media.js';
import { download, file, goTo, openApp } from './author.js';
import { sees, tapButton, tapLink, viewOf } from './player.js';
import { connect, KEY, serverFor, until, WORDS } from './room-client.js';
import { columnIn } from './room-storage.js';
import { serve, stranger } from './site.js';
import { homeOf, publishDeck } from './teacher.js';

const SAMPLES = 'src/media/samples';
const sample = (name) => readFileSync(join(SAMPLES, name));

const filesIn = ({ data }) => columnIn(data, 'files', 'name');

function assertUntagged(files, count) {
  assert.equal(files.length, count);
  for (const bytes of files)
    assert.doesNotMatch(Buffer.from(bytes).toString('latin1'), /SECRET|Exif/);
}

for (const tag of ['memory-game', 'card-table']) {
  test(`a room gets no tags of the media in <${tag}>, and a photo stays upright`, async (t) => {
    const server = await serverFor(t);
    const site = await serve(SAMPLES);
    const cards = [
      { face: { image: `${site.url}turned.jpg`, alt: 'photo' } },
      { face: { image: `${site.url}notes.svg`, audio: `${site.url}cover.m4a`, alt: 'tone' } },
    ];
    const src = `data:application/json,${encodeURIComponent(JSON.stringify({ cards }))}`;
    const content =
      tag === 'memory-game'
        ? `><img src="${site.url}turned.jpg" alt="photo"><img src="${site.url}notes.svg" alt="drawing">
          <audio src="${site.url}id3-ape.mp3" title="tone"></audio>`
        : `src="${src}">`;
    site.pages['/'] =
      `<script type="module" src="http://127.0.0.1:${server.port}/embed/${tag}.js"></script>
      <${tag} room="ws://127.0.0.1:${server.port}/rooms/tags" ${content}</${tag}>`;
    const page = await stranger(site.origin);

    const media = await until(() => {
      const names = filesIn(server).filter((name) => /\.(jpg|svg|mp3|m4a)$/.test(name));
      return names.length === 3 && names;
    });
    const [key] = columnIn(server.data, 'files', 'key');
    const bytesOf = (name) => server.store.rooms.readFile(key, name);
    assertUntagged(await Promise.all(media.map(bytesOf)), 3);
    const size = await page.evaluate(
      async (bytes) => {
        const { width, height } = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        return [width, height];
      },
      [...(await bytesOf(media.find((name) => name.endsWith('jpg'))))],
    );
    assert.deepEqual(size, [32, 64]);
  });
}

test('a memory game sends three boards of its pictures', async (t) => {
  const server = await serverFor(t);
  const site = await serve(SAMPLES);
  const pictures = Array.from({ length: 20 }, (_, n) => `<img src="${site.url}text.png?${n}">`);
  site.pages['/'] =
    `<script type="module" src="http://127.0.0.1:${server.port}/embed/memory-game.js"></script>
    <memory-game room="ws://127.0.0.1:${server.port}/rooms/few" pairs="2">${pictures.join('')}</memory-game>`;
  const page = await stranger(site.origin);
  await sees(page, 'Waiting for another player');
  await connect(server, 'few');
  assert.equal((await viewOf(page)).pairs, 2);
  assert.equal(filesIn(server).filter((name) => /\.(png|jpg)$/.test(name)).length, 6);
});

test('the server names too much text as such', async (t) => {
  const host = await connect(await serverFor(t), 'text');
  const text = 'ä'.repeat(1500);
  const cards = Array.from({ length: 1000 }, (_, face) => ({ face, match: text, note: text }));
  const { message } = await (await host.sendDeck({ deck: { cards } })).json();
  assert.match(message, /text is larger than the server's limit of 5 MB/);
  assert.equal((await host.sendDeck({ deck: WORDS })).status, 204);
});

test('tagged media that are stored already leave by no file, snippet, backup or homework', async (t) => {
  // A backup's media are stored as they are, as the sounds of version 0.3.0 were.
  const media = ['turned.jpg', 'id3-ape.mp3', 'cover.m4a', 'opus.ogg'].map((name, index) => ({
    address: `media/${String(index).repeat(16)}.${name.split('.')[1]}`,
    bytes: sample(name),
  }));
  const cards = media.map(({ address }, index) => ({
    face: { [index ? 'audio' : 'image']: address },
  }));
  const decks = [{ id: 'my-tagged', changed: 1, deck: { version: 1, title: 'Tagged', cards } }];
  const index = { version: 1, decks, results: [], games: [], practice: [], preferences: {} };
  const old = zipSync({
    'flipdeck-backup.json': Buffer.from(JSON.stringify(index)),
    ...Object.fromEntries(media.map(({ address, bytes }) => [`decks/my-tagged/${address}`, bytes])),
  });
  const page = await openApp('#/library');
  await page.getByLabel('Restore').setInputFiles(file('old.zip', old));
  await sees(page, 'Restored 1 deck');
  const backup = await download(page, 'Back up now');
  await tapLink(page, 'Tagged');
  await tapLink(page, 'Hand out');

  const html = await download(page, 'One HTML file');
  const zips = [backup, await download(page, 'Deck file')];
  await tapButton(page, 'On my website');
  zips.push(await download(page, 'Save the folder'));
  const snippet = await page.getByLabel('Snippet', { exact: true }).inputValue();
  await tapButton(page, 'Homework');
  zips.push(await download(page, 'SCORM'));
  const homework = await download(page, 'One HTML file');
  for (const path of zips) {
    const entries = unzipSync(readFileSync(path), { filter: ({ name }) => /media\//.test(name) });
    assertUntagged(Object.values(entries), 4);
  }
  for (const text of [readFileSync(html, 'utf8'), readFileSync(homework, 'utf8'), snippet]) {
    const inlined = [...text.matchAll(/data:(?:image|audio)\/\w+;base64,([\w+/=]+)/g)];
    assertUntagged(
      inlined.map(([, base64]) => Buffer.from(base64, 'base64')),
      4,
    );
  }

  const server = await serverFor(t);
  await tapLink(page, /^Server/);
  await page.getByLabel('Key').fill(`${homeOf(server)}#/key/${KEY}`);
  await tapButton(page, 'Connect');
  await tapButton(page, 'Done');
  const published = (await publishDeck(page)).replace('/d/', '/decks/');
  const addresses = mediaOf(await (await fetch(`${published}/deck.json`)).json());
  const bytesAt = async (address) =>
    Buffer.from(await (await fetch(`${published}/${address}`)).arrayBuffer());
  assertUntagged(await Promise.all(addresses.map(bytesAt)), 4);

  await goTo(page, '#/library');
  await page.getByLabel('Restore').setInputFiles(backup);
  await sees(page, /Restored|already/);
  assert.equal(await page.getByRole('link', { name: /^Tagged \d/ }).count(), 1);
});
