import { launchFlipdeck } from '../scripts/processes.js';
import { tapCard } from './player.js';
import { until } from './room-client.js';
import { afterTest, hosted, scratchFolder } from './site.js';

export const WORDS = {
  title: 'Tiere',
  cards: [
    ['Hund', 'dog'],
    ['Katze', 'cat'],
    ['Pferd', 'horse'],
    ['Vogel', 'bird'],
    ['Eichhörnchen', 'squirrel'],
    ['Ziege', 'goat'],
  ].map(([face, match]) => ({ face, match })),
};

export const TWINS = {
  title: 'Twins',
  cards: ['Anker', 'Birne', 'Dachs'].map((face) => ({ face })),
};

export async function raceServer(data = scratchFolder(), port = undefined) {
  const server = await launchFlipdeck(['--data', data], port);
  afterTest(() => server.stop());
  return { ...server, data, home: `http://127.0.0.1:${server.port}/` };
}

export const roomAt = ({ port }, code = 'Class-3') => `ws://127.0.0.1:${port}/races/${code}`;

/** Runs a function on the teacher's element. */
export const teach = (host, act, value = undefined) =>
  host.locator('memory-race').evaluate(act, value);

export const hostView = (host) => teach(host, (race) => race.view);

/** A page of another origin, whose `<memory-race>` has opened a race. */
export async function hostRace(server, deck, attributes = '') {
  const src = `data:application/json,${encodeURIComponent(JSON.stringify(deck))}`;
  const host = await hosted(`<meta charset="utf-8">
    <script type="module" src="http://127.0.0.1:${server.port}/embed/memory-race.js"></script>
    <memory-race room="${roomAt(server)}" src="${src}" ${attributes}></memory-race>`);
  await until(async () => (await hostView(host))?.total);
  return host;
}

/** The name of a pupil who waits for the start. */
export const nicknameOn = (page) => page.locator('.nickname').innerText();

const gameOn = (page) => page.locator('memory-game');

/** Waits until a pupil's view is so, and returns it. */
export const viewWhen = (page, isSo) =>
  until(async () => {
    const view = await gameOn(page).evaluate((game) => game.view);
    return view && isSo(view) && view;
  });

/** A view on which a tap counts, and which has every answer that it waits for. */
const settled = (page) =>
  viewWhen(
    page,
    ({ outcome, room, race, cards }) =>
      outcome ??
      (room?.isLive &&
        !race.wait &&
        !cards.some(({ pending }) => pending) &&
        cards.filter(({ state }) => state !== 'matched').length > race.spares),
  );

/** Chooses a card by the arrow keys and Enter, in a game that has the focus. */
export async function keyCard(page, index) {
  const focused = () =>
    page.locator('memory-board').evaluate((board) => board.shadowRoot.activeElement?.place);
  const place = await page
    .locator('memory-card')
    .nth(index)
    .evaluate((card) => card.place);
  await until(async () => {
    const from = await focused();
    if (from !== place) await page.keyboard.press(from < place ? 'ArrowRight' : 'ArrowLeft');
    return from === place;
  });
  await page.keyboard.press('Enter');
}

const placeOf = ({ cards }, text) =>
  cards.findIndex(({ face, state }) => face.text === text && state !== 'matched');

/** The pairs of `WORDS` that are still to be found on a board, as places. */
export const pairsIn = (view) =>
  WORDS.cards
    .map(({ face, match }) => [placeOf(view, face), placeOf(view, match)])
    .filter((places) => !places.includes(-1));

/** Matches `WORDS` without a miss, until so many pairs are found. */
export async function matchWords(page, pairs = Infinity, choose = tapCard) {
  for (;;) {
    const view = await settled(page);
    if (view.outcome || view.found >= pairs) return view;
    for (const index of pairsIn(view)[0]) await choose(page, index);
    await viewWhen(page, ({ found }) => found > view.found);
  }
}

/** Takes one word's answer for another's. Returns the words of the two pairs that this misses. */
export async function missWords(page) {
  const view = await settled(page);
  const [[word], [other, answer]] = pairsIn(view);
  for (const index of [word, answer]) await tapCard(page, index);
  await viewWhen(page, ({ flips }) => flips === view.flips + 2);
  return [word, other].map((index) => view.cards[index].face.text).sort();
}

/** Plays one board of twins with a perfect memory. */
export async function matchTwins(page) {
  // A wrong card shows too briefly to be sure of finding it in the view.
  const flipped = await gameOn(page).evaluateHandle((game) => {
    const texts = {};
    game.addEventListener('memory-flip', ({ detail }) => (texts[detail.index] = detail.face.text));
    return texts;
  });
  for (;;) {
    const { outcome, cards, turned, flips } = await settled(page);
    if (outcome) return outcome;
    const seen = await flipped.jsonValue();
    const open = [...cards.keys()].filter((index) => cards[index].state !== 'matched');
    const partner = (of) => open.find((one) => one !== of && seen[of] && seen[one] === seen[of]);
    const known = turned.length === 1 ? partner(turned[0]) : open.find((one) => partner(one) >= 0);
    await tapCard(page, known ?? open.find((one) => !seen[one]));
    await viewWhen(page, (view) => view.flips > flips);
  }
}
