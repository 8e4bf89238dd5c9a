export async function viewOf(page) {
  await page.locator('memory-card').first().waitFor({ state: 'attached' });
  return page.locator('memory-game').evaluate((game) => game.view);
}

/** All that a store of the database holds, once the writes that the page has begun are done. */
export const records = (page, store) =>
  page.evaluate(async (store) => {
    const opening = indexedDB.open('flipdeck');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const db = opening.result;
    const reading = db.transaction(store).objectStore(store).getAll();
    await new Promise((resolve) => reading.addEventListener('success', resolve));
    db.close();
    return reading.result;
  }, store);

/** Waits for the writes that a page has begun, which a reload in the same instant would abort. */
export const saved = (page) => records(page, 'games');

/** Runs in the page, and dates its next press too late for the second half of a double tap. */
function postdatePress() {
  addEventListener(
    'pointerdown',
    (press) => Object.defineProperty(press, 'timeStamp', { value: press.timeStamp + 400 }),
    { capture: true, once: true },
  );
}

/** A test can tap one spot again sooner than anyone could read it, and such a tap is dropped. */
export async function tapAnew(target, options?) {
  await target.evaluate(postdatePress);
  await target.tap(options);
}

// A board that scrolls can bring the next card to the same spot. But no card has to come to rest.
export const tapCard = (page, index) =>
  tapAnew(page.locator('memory-card').nth(index), { force: true });

export const tapButton = (page, name) => tapAnew(page.getByRole('button', { name, exact: true }));

export const tapLink = (page, name) => tapAnew(page.getByRole('link', { name }));

export const sees = (page, text) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();

/** More taps and waits than any test's game needs. */
const PATIENCE = 600;

/** Plays by taps, with a perfect memory of what it has seen, until that many pairs are found. */
export async function play(page, pairs = Infinity) {
  // A tab in the background draws one frame a second.
  await page.bringToFront?.();
  let view = await viewOf(page);
  const game = await page.locator('memory-game').elementHandle();
  const [deck, isDuel] = await game.evaluate(({ deck, opponent }) => [deck, !!opponent]);
  const key = (...faces) =>
    faces
      .map((face) => JSON.stringify(face))
      .sort()
      .join();
  const listed = new Set(deck.cards.map(({ face, match = face }) => key(face, match)));
  const seen = [];

  for (let turns = 0; !view.outcome && view.found < pairs; turns++) {
    if (turns > PATIENCE) throw new Error(`The game is stuck: ${JSON.stringify(view)}`);
    view.cards.forEach(({ face }, index) => (seen[index] ??= face));
    if (view.phase === 'preview' || (view.points && (view.wrong || (isDuel && view.turn)))) {
      await new Promise((resolve) => setTimeout(resolve, 50));
      view = await game.evaluate(({ view }) => view);
      continue;
    }
    const open = [...seen.keys()].filter((index) => view.cards[index].state !== 'matched');
    const partner = (of) =>
      open.find((other) => other !== of && listed.has(key(seen[of], seen[other])));
    const known =
      view.turned.length === 1 ? partner(view.turned[0]) : open.find((one) => partner(one) >= 0);
    const index = known ?? open.find((one) => !seen[one]);
    await tapCard(page, index);
    view = await game.evaluate(({ view }) => view);
  }
  return view;
}

export async function puzzleOf(page) {
  await page.locator('puzzle-tile').first().waitFor({ state: 'attached' });
  return page
    .locator('picture-puzzle')
    .first()
    .evaluate((game) => game.view);
}

export async function swap(page, ...positions) {
  for (const position of positions) await page.locator('puzzle-tile').nth(position).tap();
}

/** Solves a puzzle by taps: a swap puzzle in as few as it can, and a slide puzzle by its hints. */
export async function solve(page) {
  const hinted = (game) => game.hint().then(() => game.view.hint.from);
  for (let turns = 0; turns < PATIENCE; turns++) {
    const view = await puzzleOf(page);
    const position = view.tiles.findIndex((home, at) => home !== at);
    if (position < 0) return view;
    if (view.mode === 'swap') await swap(page, position, view.tiles[position]);
    else await swap(page, await page.locator('picture-puzzle').evaluate(hinted));
  }
  throw new Error('The puzzle is stuck');
}

/** Gives a name at a room's entrance, and taps its button. */
export async function enterAs(page, name, button) {
  await page.getByLabel('Your name').fill(name);
  await tapButton(page, button);
}

export const seesHeading = (page, text) =>
  page.getByRole('heading', { name: text, exact: true }).waitFor();

export const fragmentOf = (page) => new URL(page.url()).hash;

export const fieldValue = (page, name) => page.getByLabel(name, { exact: true }).inputValue();
