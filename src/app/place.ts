import type { StoredDeck } from '../store/decks.js';
import type { App } from './context.js';
import { readLatest } from './decks/autosave.js';
import type { OpenEntry } from './decks/entry.js';
import { openEntry } from './decks/open.js';
import { explainFailure } from './failure.js';
import { levelWithin, rememberedLevel } from './level.js';
import { prefer } from './preferences.js';
import { editLink, gameLink, readRoute, type Route } from './routes.js';
import type * as Studio from './studio/index.js';

const STUDIO_SCREENS = ['new', 'library', 'edit', 'share', 'print'];

/** A route, with all that its screen needs. */
export interface Place extends Route {
  /** The address under which the app shows this place, if that is not the one asked for. */
  readonly link?: string;
  readonly entry?: OpenEntry;
  readonly stored?: StoredDeck;
  /** The screens for making decks, which a player need never load. */
  readonly studio?: typeof Studio;
  /** Why the place cannot be shown. */
  readonly failure?: string;
}

async function find(route: Route, app: App): Promise<Place> {
  const { screen, deckId } = route;
  if (STUDIO_SCREENS.includes(screen)) {
    const stored = deckId ? await readLatest(deckId) : undefined;
    return deckId && !stored
      ? route
      : { ...route, stored, studio: await import('./studio/index.js') };
  }
  if (!deckId) return route;

  const entry =
    app.builtIn.find(({ id }) => id === deckId) ?? (await openEntry(deckId, app.strings));
  if (screen !== 'memory' || !entry) return { ...route, entry };
  if (entry.origin === 'library' && entry.pairs < 2) {
    return { ...(await find({ screen: 'edit', deckId }, app)), link: editLink(deckId) };
  }
  if (route.speak) prefer(`speak:${deckId}`, 'on');
  // The address names the level, so that a reload or a copied link gives this very game.
  const level = levelWithin(entry, route.level ?? rememberedLevel(entry));
  return { ...route, entry, level, link: gameLink(deckId, level, route.speak) };
}

/** Loads what an address needs. It never rejects. */
export async function placeAt(fragment: string, app: App): Promise<Place> {
  try {
    return await find(readRoute(fragment), app);
  } catch (error) {
    return { screen: 'failure', failure: explainFailure(error, app.strings) };
  }
}
