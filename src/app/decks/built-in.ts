import { emojiAt } from '../../deck/emoji-address.js';
import { database, startingWith } from '../../store/database.js';
import { readPractice } from '../../store/practice.js';
import type { App } from '../context.js';
import { keyPrefixes, type Records } from '../results/records.js';
import type { AppStrings } from '../strings.js';
import { WORD_DECK, type OpenEntry } from './entry.js';

const wordDecks = () => import('../words/decks.js');

/** The ids of a deck's stored games. Nothing, if it has neither those nor practice. */
async function storedOf(deckId: string) {
  const opened = await database();
  const [practice, ...games] = await Promise.all([
    readPractice(deckId),
    ...keyPrefixes(deckId).map((prefix) =>
      opened.getAllKeysFromIndex('games', 'key', startingWith(prefix)),
    ),
  ]);
  const ids = games.flat();
  return practice || ids.length ? ids : undefined;
}

/** A deck of the catalog, with what is stored of it ready for use, or else a word deck. */
export async function openBuiltIn(
  id: string,
  { builtIn, strings }: App,
): Promise<OpenEntry | undefined> {
  if (id.startsWith(WORD_DECK)) return (await wordDecks()).openWordDeck(id, strings);
  const entry = builtIn.find((one) => one.id === id);
  if (!entry || !emojiAt(entry.deck.cards[0]?.face.image)) return entry;
  // Where storage fails the deck still plays, and its game says that it cannot save.
  const games = await storedOf(id).catch(() => undefined);
  if (games) await (await import('./renew.js')).renew(id, entry.deck, games).catch(() => undefined);
  return entry;
}

/** The word decks that have been played, as far as their names can be had. There are too many to list the rest. */
export async function playedWordDecks(
  { series, unfinished }: Records,
  strings: AppStrings,
): Promise<OpenEntry[]> {
  const ids = new Set([...series, ...unfinished].map(({ deckId }) => deckId));
  const opened = await Promise.allSettled(
    [...ids]
      .filter((id) => id.startsWith(WORD_DECK))
      .map(async (id) => (await wordDecks()).openWordDeck(id, strings)),
  );
  return opened.flatMap((one) => (one.status === 'fulfilled' && one.value) || []);
}
