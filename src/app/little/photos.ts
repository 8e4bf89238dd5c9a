import { mediaOf } from '../../deck/media.js';
import { Problem } from '../../deck/problem.js';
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

function inTurn<Outcome>(change: () => Promise<Outcome>): Promise<Outcome> {
  const changing = latest.then(change);
  latest = changing.catch(() => undefined);
  return changing;
}

async function save(title: string, edit: (before: Bundle) => Bundle): Promise<void> {
  const stored = await readPhotos();
  const after = edit(stored ?? { deck: { version: 1, title, cards: [] }, media: new Map() });
  if (!stored) prefer('little-photos', await addDeck(after));
  // Another tab has saved in between, so this starts again from its deck.
  else if (!(await saveDeck(stored.id, after, stored.changed))) await save(title, edit);
}

async function add(files: readonly File[], title: string): Promise<Problem[]> {
  const { preparePicture } = await import('../../media/picture.js');
  const photos = new Map<string, Blob>();
  const problems: Problem[] = [];
  // One at a time, since a phone has memory for few.
  for (const file of files) {
    try {
      const { address, blob } = await preparePicture(file, file.name);
      photos.set(address, blob);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      problems.push(error);
    }
  }
  if (!photos.size) return problems;
  await save(title, ({ deck, media }) => {
    const known = mediaOf({ cards: deck.cards });
    const fresh = [...photos.keys()].filter((image) => !known.includes(image));
    return {
      deck: { ...deck, cards: [...deck.cards, ...fresh.map((image) => ({ face: { image } }))] },
      media: new Map([...media, ...photos]),
    };
  });
  return problems;
}

/** Adds each photo once, without its file's name. Returns what was wrong with any that was left out. */
export const addPhotos = (files: readonly File[], title: string): Promise<Problem[]> =>
  inTurn(() => add(files, title));

export const namePhoto = (image: string, alt: string, title: string): Promise<void> =>
  inTurn(() =>
    save(title, ({ deck, media }) => {
      const cards = deck.cards.map((card) =>
        card.face.image === image ? { ...card, face: { ...card.face, alt } } : card,
      );
      return { deck: { ...deck, cards }, media };
    }),
  );
