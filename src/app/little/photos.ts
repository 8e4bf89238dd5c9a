import { sidesOf, type Card } from '../../deck/deck.js';
import type { Cause } from '../../deck/problem.js';
import { openFiles } from '../../import/open.js';
import { inputOf } from '../../import/source.js';
import type { Bundle } from '../../media/bundle.js';
import { saveDeck, type StoredDeck } from '../../store/decks.js';
import { addDeck } from '../decks/library.js';
import { readLatest } from '../decks/unsaved.js';
import { prefer, preference } from '../preferences.js';

/** The deck of the library that photos are added to, unless it has been deleted. */
export async function readPhotos(): Promise<StoredDeck | undefined> {
  const id = preference('little-photos');
  return id ? readLatest(id) : undefined;
}

/** Changes wait for each other, so that the last letter typed is the last one stored. */
let latest: Promise<unknown> = Promise.resolve();

export const photosSettled = (): Promise<unknown> => latest;

function change(title: string, edit: (before: Bundle) => Bundle): Promise<void> {
  const saving = latest.then(() => save(title, edit));
  latest = saving.catch(() => undefined);
  return saving;
}

async function save(title: string, edit: (before: Bundle) => Bundle): Promise<void> {
  const stored = await readPhotos();
  const after = edit(stored ?? { deck: { version: 1, title, cards: [] }, media: new Map() });
  if (!stored) prefer('little-photos', await addDeck(after));
  // Another tab has saved in between, so this starts again from its deck.
  else if (!(await saveDeck(stored.id, after, stored.changed))) await save(title, edit);
}

const imagesOf = (cards: readonly Card[]) =>
  new Set(cards.flatMap(sidesOf).flatMap(({ image }) => image ?? []));

/** Adds each photo once, without its file's name. Returns why any file was left out. */
export async function addPhotos(files: readonly File[], title: string): Promise<Cause[]> {
  const source = await openFiles(files.map((file) => inputOf(file, file.name)));
  const added = source.read();
  await change(title, ({ deck, media }) => {
    const known = imagesOf(deck.cards);
    const fresh = [...imagesOf(added.deck.cards)].filter((image) => !known.has(image));
    return {
      deck: { ...deck, cards: [...deck.cards, ...fresh.map((image) => ({ face: { image } }))] },
      media: new Map([...media, ...added.media]),
    };
  });
  return added.skipped.map(({ cause }) => cause);
}

export const namePhoto = (image: string, alt: string, title: string): Promise<void> =>
  change(title, ({ deck, media }) => {
    const cards = deck.cards.map((card) =>
      card.face.image === image ? { ...card, face: { ...card.face, alt } } : card,
    );
    return { deck: { ...deck, cards }, media };
  });
