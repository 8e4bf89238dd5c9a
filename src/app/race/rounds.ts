import type { RoundReport } from '../../../components/race/view.js';
import { wordsOf } from '../../deck/pair-name.js';
import type { Round } from '../../store/database.js';
import { putRound, readRound, removeRound } from '../../store/rounds.js';
import { askToPersist } from '../decks/library.js';
import type { Entry } from '../decks/entry.js';

/** The rounds that are not stored, or not yet. Their reports open all the same. */
const unsaved = new Map<string, Round>();

/** Stores a round, or stores it anew. Rejects if the browser refuses. */
export async function keepRound(deck: Entry, { id, pairs, results }: RoundReport): Promise<void> {
  const round: Round = {
    id,
    deckId: deck.id,
    title: deck.title,
    date: Math.max(...results.map(({ at }) => Date.parse(at))),
    pairs: pairs.map(({ pair, card }) => ({ pair, words: wordsOf(card) })),
    results,
  };
  unsaved.set(id, round);
  await putRound(round);
  if (unsaved.get(id) === round) unsaved.delete(id);
  askToPersist();
}

export const roundNamed = async (id: string): Promise<Round | undefined> =>
  unsaved.get(id) ?? readRound(id);

export async function deleteRound(id: string): Promise<void> {
  await removeRound(id);
  unsaved.delete(id);
}

export const dateOf = ({ date }: Round, lang: string): string =>
  new Date(date).toLocaleString(lang, { dateStyle: 'medium', timeStyle: 'short' });
