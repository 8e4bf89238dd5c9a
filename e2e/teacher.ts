import { ANIMALS, goTo, makeDeck } from './author.js';
import { sees, tapButton } from './player.js';
import { KEY } from './room-client.js';
import { stranger } from './site.js';

export const homeOf = ({ port }) => `http://127.0.0.1:${port}/`;

export const linkOn = (page) => page.getByLabel('Link', { exact: true }).inputValue();

/** Opens the link that a server prints. */
export async function teacherAt(server, settings) {
  const page = await stranger(`${homeOf(server)}#/key/${KEY}`, settings);
  await sees(page, 'You can publish homework');
  return page;
}

/** Makes a deck, and opens its Homework. Returns its id. */
export async function toHomework(page, input = ANIMALS, title = 'Tiere') {
  await makeDeck(page, input, { title });
  const [, id] = /#\/\w+\/([^?]+)/.exec(page.url());
  await goTo(page, `#/share/${id}?for=homework`);
  return id;
}

export async function publishDeck(page) {
  await tapButton(page, 'Publish');
  return linkOn(page);
}

/** The report's grid, a line for each row, with the columns in the order of their words. */
export async function gridOn(page) {
  const rows = await page
    .locator('class-grid tr')
    .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent.trim())));
  const [heads] = rows;
  const order = [...heads.keys()].slice(3).sort((a, b) => heads[a].localeCompare(heads[b]));
  return rows.map((row) => [0, 1, 2, ...order].map((column) => row[column]).join(' '));
}
