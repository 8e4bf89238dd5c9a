import { ANIMALS } from './author.js';
import { play, sees, tapButton, tapCard, viewOf } from './player.js';

export const FIVE = `${ANIMALS}\nKuh - cow\nEsel - donkey`;

export const namesOn = ({ cards }) => cards.map(({ face }) => face.text ?? face.alt);

/** In a face-up game, takes two words for a pair, which misses both. Returns them. */
export async function miss(page) {
  const names = namesOn(await viewOf(page));
  const words = names.filter((name) => name < 'a').slice(0, 2);
  for (const word of words) await tapCard(page, names.indexOf(word));
  return words;
}

/** `miss` takes the words with a capital. */
export const FARM = {
  title: 'Farm',
  cards: `${FIVE}\nZiege - goat`.split('\n').map((line) => {
    const [face, match] = line.split(' - ');
    return { face, match };
  }),
};

export async function giveName(page, name) {
  await page.getByLabel('Your name').fill(name);
  await tapButton(page, 'Start');
  await viewOf(page);
}

/** Plays the rounds that are left without a miss, and returns the last view. */
export async function finish(page) {
  const view = await play(page);
  if (view.outcome.grade !== undefined) return view;
  await tapButton(page, 'Next round');
  await sees(page, `Round ${view.outcome.round + 1}`);
  return finish(page);
}
