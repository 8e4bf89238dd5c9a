import assert from 'node:assert/strict';
import { play, puzzleOf, records, solve, tapButton, viewOf } from '../player.js';

/** Runs in the page. What a reload must bring back: nothing, of a game that is untouched or over. */
function memoryToKeep(game) {
  const wasPaused = game.view.phase === 'paused';
  // A paused game shows no faces, and the computer would play on.
  if (wasPaused) game.resume();
  const { cards, flips, points, outcome, assignment } = game.view;
  if (wasPaused || game.opponent) game.pause();
  const found = cards.map((card) => card.state === 'matched' && card);
  return flips && !outcome ? { found, flips, points, assignment } : undefined;
}

function puzzleToKeep({ view: { tiles, moves, picture, outcome } }) {
  return moves && !outcome
    ? { tiles, moves, image: picture.image.replace(/^blob:[^#]*/, '') }
    : undefined;
}

/** Presses the button that a game is waiting for, if there is one. */
async function pressIfThere(page, name) {
  const button = page.getByRole('button', { name }).last();
  if (await button.isVisible()) await button.tap();
}

const MEMORY = {
  tag: 'memory-game',
  piece: 'memory-card',
  ready: viewOf,
  toKeep: memoryToKeep,
  async finish(page) {
    await pressIfThere(page, /^(Resume|Start)$/);
    assert.ok((await play(page)).outcome);
  },
};

const PUZZLE = {
  tag: 'picture-puzzle',
  piece: 'puzzle-tile',
  ready: puzzleOf,
  toKeep: puzzleToKeep,
  async finish(page) {
    await pressIfThere(page, 'Close');
    await pressIfThere(page, 'Resume');
    for (const chosen of ['[part=tools] [aria-pressed=true]', 'puzzle-tile[selected]']) {
      const control = page.locator(`${chosen}:not([disabled])`).first();
      while (await control.count()) await control.tap();
    }
    assert.ok((await solve(page)).outcome);
  },
};

const tableOf = async (page) => {
  await page.locator('table-board .spot').first().waitFor({ state: 'attached' });
  return page.locator('card-table').evaluate(({ view }) => view);
};

const TABLE = {
  tag: 'card-table',
  piece: 'card-table .spot',
  ready: tableOf,
  toKeep: ({ view: { you, log, phase } }) =>
    log.length && phase === 'playing' ? { you, log } : undefined,
  /** A table has no end, but it must still hold every card, and answer. */
  async finish(page) {
    await pressIfThere(page, /^Close/);
    await pressIfThere(page, 'Cancel');
    await page.keyboard.press('Escape');
    const { you, log } = await tableOf(page);
    const cards = ['deck', 'hand', 'field', 'discard', 'banished'].flatMap((zone) => you[zone]);
    const stacked = cards.flatMap((card) => (card ? [card, ...(card.attached ?? [])] : []));
    assert.equal(stacked.filter(({ token }) => !token).length, 52);
    await tapButton(page.locator('[part=tools]'), 'More');
    await tapButton(page, 'Die');
    const { number, action } = (await tableOf(page)).log.at(-1);
    assert.deepEqual([action, number === log.at(-1)?.number], ['roll', false]);
  },
};

/** A level of each kind, as the app's address for it. */
export const GAMES = [
  ['#/memory/animals?pairs=4', MEMORY],
  ['#/puzzle/scenes?rows=3&cols=3&mode=swap', PUZZLE],
  ['#/table/playing-cards', TABLE],
  ['#/memory/sums?pairs=4&preview=0.3&matched=remove&time-limit=600', MEMORY],
  ['#/memory/chinese?pairs=3&players=3&sides=1', MEMORY],
  ['#/memory/fruit?pairs=3&opponent=normal', MEMORY],
  ['#/memory/english?pairs=4&assignment=1&face-up=1', MEMORY],
  ['#/memory/nature?pairs=3&practice=1', MEMORY],
  ['#/puzzle/scenes?rows=2&cols=3&mode=slide', PUZZLE],
];

/** Runs in the page. Counts, across reloads, the endings that each leave a result. */
export function countEndings() {
  for (const type of ['memory-end', 'puzzle-end']) {
    addEventListener(type, ({ detail: { round, grade } }) => {
      if (!round || grade !== undefined)
        localStorage.endings = Number(localStorage.endings ?? 0) + 1;
    });
  }
}

export async function playAtRandom(user, fragment, { tag, piece, ready, toKeep, finish }, steps) {
  const { page } = user;
  const game = page.locator(tag);
  await user.comeBackTo(fragment);
  await ready(page);
  const address = page.url();

  const across = (interruption) => async () => {
    const before = await game.evaluate(toKeep);
    await interruption();
    await ready(page);
    if (before) assert.deepEqual(await game.evaluate(toKeep), before);
  };
  const leave = across(() => user.comeBackTo(fragment));

  /** A tap or a key may open a sheet, or lead to another screen. */
  async function returnToGame() {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    if (page.url() === address && (await game.count())) return;
    await user.comeBackTo(fragment);
    await ready(page);
  }

  await user.wander(
    steps,
    {
      piece: [12, () => user.tapAny(page.locator(piece))],
      button: [3, () => user.tapAny(game.locator('button[part=button], puzzle-gallery button'))],
      anywhere: [2, user.tapAnywhere],
      drag: [1, user.drag],
      key: [5, user.key],
      resize: [1, user.resize],
      restart: [1, () => game.evaluate((game) => game.restart())],
      network: [1, user.switchNetwork],
      reload: [1, across(() => user.reload())],
      leave: [1, leave],
    },
    returnToGame,
  );

  user.trail.push('finish');
  await user.resize([390, 844]);
  while (await page.locator('dialog:modal').count()) await page.keyboard.press('Escape');
  await finish(page);
  const endings = await page.evaluate(() => Number(localStorage.endings ?? 0));
  assert.equal((await records(page, 'results')).length, endings);
}
