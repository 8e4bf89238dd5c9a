import type { App } from '../context.js';
import type { OpenEntry } from '../decks/entry.js';
import { openEntry } from '../decks/open.js';
import { twinsOf } from './twins.js';

/** The built-in decks that are on offer, and the picture that stands for each. */
export const BUILT_IN = new Map([
  ['animals', '🦊'],
  ['fruit', '🍓'],
  ['vehicles', '🚒'],
  ['nature', '🌈'],
]);

/** A deck that has pictures enough to play with. One that has been deleted gives way to the animals. */
export async function openPictures(id: string, app: App): Promise<OpenEntry | undefined> {
  const entry = await openEntry(id, app).catch(() => undefined);
  return entry && twinsOf(entry.deck).cards.length > 1 ? entry : openEntry('animals', app);
}
