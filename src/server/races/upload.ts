import type { IncomingMessage } from 'node:http';
import { Problem } from '../../deck/problem.js';
import { storeFiles } from '../files.js';
import { readForm, uploadIn } from '../http/deck-form.js';
import { tokenOf } from '../http/exchange.js';
import { digest, randomName } from '../secrets.js';
import { checked, parsed } from '../sockets/messages.js';
import { readRace, type StoredRace } from './archive.js';
import { raceOptions } from './messages.js';
import type { Races } from './races.js';

/** Takes the host's deck, media and options for the next round, all or nothing. */
export async function receiveDeck(
  request: IncomingMessage,
  races: Races,
  key: string,
): Promise<void> {
  const collection = races.services.store.races;
  function hosted(stored: StoredRace | undefined): StoredRace {
    if (!stored) throw new Problem('raceClosed');
    if (stored.host !== digest(tokenOf(request))) throw new Problem('raceHosted');
    return stored;
  }
  const { owner } = hosted(await readRace(collection, key));

  const form = await readForm(request);
  const options = checked(raceOptions, parsed(form.get('options')));
  // A name that came from a picture's bytes would tell which one it is.
  const upload = await uploadIn(form, randomName);
  const { title, back, theme, cards } = upload.deck;
  if (cards.length < 2) throw new Problem('onePair');
  const text = new Blob([JSON.stringify(upload.deck)]);
  // What is dealt repeats the deck's text up to five times.
  const deck = { name: `deck-${randomName()}.json`, bytes: upload.bytes + 6 * text.size };
  const files = new Map([[deck.name, text], ...upload.media]);

  const commit = () =>
    races.change(key, (found) => {
      const stored = hosted(found);
      const hasNotes = cards.some(({ note }) => note) || undefined;
      const cover = { title, back, theme, hasNotes, size: cards.length };
      return { ...stored, deck, race: { ...stored.race, options, cover } };
    });
  const isKept = async () => (await readRace(collection, key))?.deck?.name === deck.name;
  const { bytes } = deck;
  await storeFiles(races.services, collection, key, { owner, bytes, files }, commit, isKept);
}
