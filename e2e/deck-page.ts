import { tapAnew, tapButton, tapLink } from './player.js';

/** From a game in the app, past its result if that shows, to its deck's page. */
export async function toDeckPage(page) {
  const close = page.getByRole('button', { name: /^See the (cards|picture)$/ });
  if (await page.locator('.game').evaluate(({ view }) => !!view.outcome)) await tapAnew(close);
  await tapAnew(page.locator('button.level'));
  await page.getByRole('radiogroup').first().waitFor();
}

/** Chooses ways, sizes and whatever else a deck's page offers, each by its name without its hint. */
export async function choose(page, ...names) {
  for (const name of names) {
    const radio = page.getByRole('radio', { name: new RegExp(`^${name}($| [A-Z])`) });
    // Play stays at the foot of a small screen, where it can cover a choice.
    await radio.evaluate((one) => one.scrollIntoView({ block: 'center' }));
    await tapAnew(radio);
  }
}

/** Makes those choices, and starts the game. */
export async function playAs(page, ...names) {
  await choose(page, ...names);
  await tapAnew(page.locator('deck-setup .play'));
}

/** From a finished game in the app to the results of its level. */
export async function toResults(page) {
  await toDeckPage(page);
  await tapLink(page, 'Results');
  await page.getByRole('table').waitFor();
}

/** Offers a finished game as a challenge. Beside "Next level" the result has no room for that. */
export async function challenge(page) {
  await page.getByRole('button', { name: 'See the cards', exact: true }).waitFor();
  if (await page.getByRole('link', { name: 'Next level' }).count())
    await tapButton(page, 'See the cards');
  await tapButton(page, 'Challenge');
}
