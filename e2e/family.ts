import { play, tapAnew, tapButton } from './player.js';

/** A script for a page, whose device then has a voice for each of these languages and notes what it says. */
export const voicesScript = (langs) => `
  window.said = [];
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  speechSynthesis.getVoices = () =>
    ${JSON.stringify(langs)}.map((lang) => ({ lang, name: lang, localService: true }));
  speechSynthesis.speak = ({ text, lang }) => said.push([text, lang]);
`;

/** Wins a board of Little ones, and waits for its sticker. */
export async function winSticker(page) {
  const view = await play(page);
  await page.locator('little-win').waitFor();
  return view;
}

export async function nextBoard(page) {
  await tapAnew(page.locator('little-win .go'));
  await dealt(page);
}

export async function dealt(page) {
  const game = await page.locator('memory-game').elementHandle();
  await page.waitForFunction(({ view }) => view.phase === 'playing' && !view.flips, game);
}

export async function productAsked(page) {
  const [a, b] = (await page.locator('little-gate p').textContent()).match(/\d/g);
  return String(a * b);
}

export async function answerGate(page) {
  for (const digit of await productAsked(page)) await tapButton(page, digit);
}

export const openGate = (page) => tapAnew(page.locator('little-screen .lock'));

export async function stickersIn(page) {
  await tapAnew(page.getByRole('button', { name: 'Stickers' }).first());
  await page.locator('little-album li').first().waitFor();
  const names = await page
    .locator('little-album img')
    .evaluateAll((all) => all.map(({ alt }) => alt));
  await page.keyboard.press('Escape');
  return names;
}

/** Wins the day's board at a time on the device's clock. */
export async function winDay(page, time) {
  await page.clock.setFixedTime(new Date(time));
  await page.goto(page.url().replace(/#.*|$/, '#/today'));
  await page.reload();
  const view = await play(page);
  await page.locator('today-summary').waitFor();
  return view;
}
