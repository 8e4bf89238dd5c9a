export async function viewOf(page) {
  await page.locator('memory-card').first().waitFor({ state: 'attached' });
  return page.locator('memory-game').evaluate((game) => game.view);
}

/** Waits for the writes that a page has begun, which a reload in the same instant would abort. */
export const saved = (page) =>
  page.evaluate(async () => {
    const opening = indexedDB.open('flipdeck');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const db = opening.result;
    const reading = db.transaction('games').objectStore('games').count();
    await new Promise((resolve) => reading.addEventListener('success', resolve));
    db.close();
  });

// A card never moves or waits, so there is no need to watch it come to rest.
export const tapCard = (page, index) => page.locator('memory-card').nth(index).tap({ force: true });

export const tapButton = (page, name) => page.getByRole('button', { name, exact: true }).tap();

export const tapLink = (page, name) => page.getByRole('link', { name }).tap();

export const sees = (page, text) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();

/** Plays by taps, with a perfect memory of what it has seen, until that many pairs are found. */
export async function play(page, pairs = Infinity) {
  // A tab in the background draws one frame a second.
  await page.bringToFront?.();
  let view = await viewOf(page);
  const game = await page.locator('memory-game').elementHandle();
  const deck = await game.evaluate(({ deck }) => deck);
  const key = (...faces) =>
    faces
      .map((face) => JSON.stringify(face))
      .sort()
      .join();
  const listed = new Set(deck.cards.map(({ face, match = face }) => key(face, match)));
  const seen = view.cards.map(({ face }) => face);

  while (!view.outcome && view.found < pairs) {
    const open = [...seen.keys()].filter((index) => view.cards[index].state !== 'matched');
    const partner = (of) =>
      open.find((other) => other !== of && listed.has(key(seen[of], seen[other])));
    const known =
      view.turned.length === 1 ? partner(view.turned[0]) : open.find((one) => partner(one) >= 0);
    const index = known ?? open.find((one) => !seen[one]);
    await tapCard(page, index);
    view = await game.evaluate(({ view }) => view);
    seen[index] = view.cards[index].face;
  }
  return view;
}

export async function puzzleOf(page) {
  await page.locator('puzzle-tile').first().waitFor();
  return page
    .locator('picture-puzzle')
    .first()
    .evaluate((game) => game.view);
}

export async function swap(page, ...positions) {
  for (const position of positions) await page.locator('puzzle-tile').nth(position).tap();
}

/** Solves a swap puzzle by taps, in as few as it can. */
export async function solve(page) {
  for (;;) {
    const view = await puzzleOf(page);
    const position = view.tiles.findIndex((home, at) => home !== at);
    if (position < 0) return view;
    await swap(page, position, view.tiles[position]);
  }
}
