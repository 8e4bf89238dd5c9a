import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFlipdeck } from '../scripts/processes.js';
import { goTo, icon, makeDeck, openApp } from './author.js';
import { playAs, toDeckPage } from './deck-page.js';
import { enterAs, sees, tapButton, tapCard, viewOf } from './player.js';
import { until } from './room-client.js';
import { scratchFolder } from './scratch.js';
import { afterTest, holdBack, HOME_NETWORK, hosted, stranger, visit } from './site.js';

async function start(data = scratchFolder(), port) {
  const server = await launchFlipdeck(['--data', data], port);
  afterTest(() => server.stop());
  return { ...server, data, origin: `http://127.0.0.1:${server.port}` };
}

async function enter(page, name, button) {
  await enterAs(page, name, button);
  await sees(page, `${name} (you)`);
}

/** Plays twins by taps, on the page whose turn it is, until the game is over or has had this many flips. */
async function playOut(pages, flips = Infinity, seen = []) {
  for (;;) {
    const [view] = await until(async () => {
      const views = await Promise.all(pages.map(viewOf));
      return (
        views.every((one) => one.room.isLive && !one.wrong && one.flips === views[0].flips) && views
      );
    });
    if (view.outcome || view.flips >= flips) return seen;
    const down = [...view.cards.keys()].filter((index) => view.cards[index].state === 'down');
    const partner = (of) =>
      down.find((other) => other !== of && seen[of] && seen[other] === seen[of]);
    const known =
      view.turned.length === 1 ? partner(view.turned[0]) : down.find((one) => partner(one) >= 0);
    const index = known ?? down.find((one) => !seen[one]);
    // A wrong card shows too briefly to be sure of finding it in the view.
    const faces = await pages[view.turn].locator('memory-game').evaluateHandle((game) => {
      const faces = [];
      game.addEventListener('memory-flip', ({ detail }) => (faces[detail.index] = detail.face));
      return faces;
    });
    await tapCard(pages[view.turn], index);
    seen[index] = await until(() => faces.evaluate((all, at) => JSON.stringify(all[at]), index));
  }
}

test("two browsers finish a game of the host's photos through a reload and a crash, and agree to a rematch", async () => {
  const server = await start();
  // Over plain HTTP, as a phone at home would be.
  const host = await stranger(`http://${HOME_NETWORK}:${server.port}/`);
  await makeDeck(
    host,
    [icon('fox.png'), icon('owl.png', 'icon-512'), icon('elk.png', 'icon-maskable-192')],
    { title: 'Zoo' },
  );
  await toDeckPage(host);
  await playAs(host, 'Together', 'Online');
  await enter(host, 'Red', 'Open a room');
  const link = await host.getByLabel('Link', { exact: true }).inputValue();
  assert.match(link, /#\/room\/[\da-f]{32}$/);

  const guest = await stranger(link);
  await enter(guest, '<b>Blue', 'Join');
  await sees(guest, 'Waiting for Red to start');
  await tapButton(host, 'Start');
  await sees(guest, 'Zoo');
  const seen = await playOut([host, guest], 1);
  await guest.waitForFunction(
    (picture) => picture.naturalWidth > 100,
    await guest.locator('memory-card[state=up] [part=front] img').elementHandle(),
  );
  await sees(guest, /^(Picture|fox|owl|elk)/);

  await guest.reload();
  assert.equal((await viewOf(guest)).seat, 1);
  await playOut([host, guest], 2, seen);
  await server.stop();
  await sees(host, 'Reconnecting');
  await start(server.data, server.port);
  await host.reload();
  await playOut([host, guest], Infinity, seen);
  for (const page of [host, guest]) await sees(page, /Winner: (Red|<b>Blue)/);

  await tapButton(guest, 'Play again');
  await sees(guest, 'Waiting for Red to agree');
  await tapButton(host, 'Agree');
  await sees(guest, 'Your turn');
  await guest.close();
  await sees(host, 'Away: <b>Blue');
  await tapButton(host, 'Play on');
  await sees(host, 'Your turn');
  assert.deepEqual(
    guest.requested.filter((url) => !url.startsWith(`http://${HOME_NETWORK}:${server.port}/`)),
    [],
  );
});

test("in a page of another origin, the game starts with the second player and the first one's deck", async () => {
  const { origin, port } = await start();
  const markup = (
    name,
    words,
  ) => `<script type="module" src="${origin}/embed/memory-game.js"></script>
    <memory-game room="ws://127.0.0.1:${port}/rooms/class-3" player="${name}" seed="x" mismatch-time="0.5">
      <dl>${words.map((word) => `<dt>${word}</dt>`).join('')}</dl></memory-game>`;
  const first = await hosted(markup('Red', ['Hund', 'Katze']));
  await sees(first, 'Waiting for another player');
  const second = await hosted(markup('', ['un', 'deux', 'trois']));
  await sees(second, 'Red is playing');
  const watcher = await hosted(markup('Late', ['uno', 'due']));
  await sees(watcher, 'You are watching');
  assert.ok(await first.getByRole('button', { name: 'Pause' }).isDisabled());

  const afterFlip = (page) =>
    page.locator('memory-game').evaluate(async (game) => {
      game.flip(0);
      await game.updateComplete;
      return game.shadowRoot
        .querySelector('memory-board')
        .shadowRoot.querySelector('memory-card')
        .hasAttribute('pending');
    });
  assert.equal(await afterFlip(second), true);
  await sees(second, 'Wait for your turn');
  assert.equal(await second.locator('memory-card[pending]').count(), 0);
  await playOut([first, second]);
  await sees(watcher, /Winner: (Red|Player 2)/);

  const game = await second.locator('memory-game').elementHandle();
  await game.evaluate((game) => game.remove());
  await sees(first, 'Away: Player 2');
  await game.evaluate((game) => document.body.append(game));
  await until(async () => !(await viewOf(first)).room.players[1].away);
  await game.evaluate((game) => game.removeAttribute('room'));
  await until(async () => (await viewOf(second)).pairs === 3);
  await sees(first, 'Away: Player 2');
});

test('on static hosting the app asks for a room server, its link names it, and a closed tab gets its seat back', async () => {
  const { port, origin } = await start();
  const host = await openApp('#/online/fruit?pairs=2&face-up=1');
  await host.getByLabel('Your name').fill('Red');
  await host.getByLabel('Room server').fill(`${origin}/nothing`);
  await tapButton(host, 'Open a room');
  await sees(host, 'No room server answers at “');
  await host.getByLabel('Room server').fill(` 127.0.0.1:${port}`);
  await enter(host, 'Red', 'Open a room');
  const link = await host.getByLabel('Link', { exact: true }).inputValue();

  const guest = await stranger(link);
  await sees(guest, `The room is at 127.0.0.1:${port}`);
  await enter(guest, 'Blue', 'Join');
  await tapButton(host, 'Start');
  await viewOf(host);
  await tapCard(host, 0);
  await guest.locator('memory-card[badge=Chosen]').waitFor();

  const profile = guest.context();
  await guest.close();
  await sees(host, 'Away: Blue');
  const reopened = await visit(profile, link);
  await tapButton(reopened, 'Join');
  assert.equal((await viewOf(reopened)).seat, 1);

  const late = await stranger(link.replace(/room\/\w/, 'room/x'));
  await late.getByLabel('Your name').fill('Late');
  await tapButton(late, 'Join');
  await sees(late, 'This room has closed');

  // The next room is opened before the app has found that it has no server of its own.
  const answer = await holdBack(host, '**/some/path/health');
  await goTo(host, '#/online/animals?pairs=2');
  await enterAs(host, 'Green', 'Open a room');
  answer();
  await sees(host, 'Green (you)');
});
