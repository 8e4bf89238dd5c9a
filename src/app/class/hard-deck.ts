import type { Card } from '../../deck/deck.js';
import { pairName, wordsOf } from '../../deck/pair-name.js';
import type { Bundle } from '../../media/bundle.js';
import type { Summary, Word } from './summary.js';

/** A game needs so many, so the next hardest fills up. */
const FEWEST_PAIRS = 2;

const cardOf = ({ words: [face, match] }: Word): Card | undefined =>
  face ? { face: { text: face }, ...(match && { match: { text: match } }) } : undefined;

/** The hard pairs, with their pictures and sounds where `source` still has their cards. */
export function hardDeck({ hard, words }: Summary, title: string, source?: Bundle): Bundle {
  const own = source?.deck.cards ?? [];
  const byName = new Map(own.map((card) => [pairName(card), card]));
  // A pair's name changes with its file's, as in a race or after a crop. Its words stay.
  const byWords = new Map(own.map((card) => [JSON.stringify(wordsOf(card)), card]));
  byWords.delete('[]');
  const found = words
    .slice(0, Math.max(hard.length, FEWEST_PAIRS))
    .flatMap(
      (word) =>
        byName.get(word.pair) ?? byWords.get(JSON.stringify(word.words)) ?? cardOf(word) ?? [],
    );
  const cards = [...new Set(found)];
  return {
    deck: { ...source?.deck, version: 1, title, cards },
    media: source?.media ?? new Map<string, Blob>(),
  };
}
