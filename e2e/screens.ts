import { sees } from './player.js';
import { startServer, stranger } from './site.js';
import { embeds, playground } from './tours/embeds.js';
import { homework, teaching } from './tours/homework.js';
import { making } from './tours/making.js';
import { calm, family, memory, modes, puzzle } from './tours/playing.js';
import { projector, racer } from './tours/race.js';
import { decklist, online, table } from './tours/rooms.js';

/** A tour yields steps. Each is a name for what then shows, how to get there, and a text that says it has come. */
export const TOURS = {
  racer,
  homework,
  family,
  memory,
  modes,
  calm,
  puzzle,
  making,
  teaching,
  projector,
  online,
  table,
  decklist,
  embeds,
  playground,
};

/** A dialog that has yet to fade in would pass any check of its looks. */
function endAnimations(elements) {
  const roots = [document, ...elements.flatMap(({ shadowRoot }) => shadowRoot ?? [])];
  for (const animation of roots.flatMap((root) => root.getAnimations())) animation.finish();
}

/** Shows each screen, sheet and dialog of a tour in a new profile, and calls `look` with its name. */
export async function takeTour(tour, settings, look) {
  const server = await startServer();
  const page = await stranger(`http://127.0.0.1:${server.port}/`, settings);
  for await (const [name, arrive, text] of tour(page, server)) {
    await arrive();
    await sees(page, text);
    await page.locator('*').evaluateAll(endAnimations);
    await look(page, name);
  }
}
