import { newSecret } from '../src/play/online/seat-token.js';
import { pupilAt, skip, wordsFor } from './race-client.js';
import { until } from './room-client.js';
import { afterTest, serve, stranger } from './site.js';

export const raceOn = (page) => page.locator('memory-race').evaluate(({ view }) => view);

/** Waits until a function of the race's view is true. */
export async function untilRace(page, condition) {
  const race = await page.locator('memory-race').elementHandle();
  await until(async () => condition((await race.evaluate(({ view }) => view)) ?? {}));
}

export const inPhase = (page, phase) => untilRace(page, (view) => view.phase === phase);

/** Pupils who join one after another, so that their ids follow their order. */
export async function admit(page, server, names) {
  await untilRace(page, ({ total }) => total);
  const code = (await raceOn(page)).entrance.link.split('/').at(-1);
  const pupils = [];
  for (const name of names) pupils.push(await pupilAt(server, code, { name }));
  afterTest(() => pupils.forEach(({ socket }) => socket.terminate()));
  await untilRace(page, ({ players }) => players.length >= names.length);
  return pupils;
}

export async function pastCountdown(page, server) {
  await untilRace(page, ({ phase }) => phase === 'countdown' || phase === 'playing');
  skip(3_000, server);
  await inPhase(page, 'playing');
}

export const PROJECTOR = { viewport: { width: 1280, height: 800 } };

const LISTEN = `<script>
  window.heard = [];
  for (const type of ['race-start', 'race-end', 'race-error'])
    addEventListener(type, ({ detail }) => heard.push({ type, ...detail }));
</script>`;

/** A page with the embed, which keeps its events but for changes in `heard`. */
export async function projector(server, attributes = '', settings = PROJECTOR) {
  const site = await serve('dist/embed');
  const room = `ws://127.0.0.1:${server.port}/races/${newSecret()}`;
  const src = `data:application/json,${encodeURIComponent(JSON.stringify(wordsFor(4)))}`;
  site.pages['/'] =
    `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
    ${LISTEN}<script type="module" src="${site.url}memory-race.js"></script>
    <memory-race ${attributes} room="${room}" src="${src}"></memory-race>`;
  return stranger(site.origin, settings);
}
