import type { Card } from '../../deck/deck.js';
import { pairName } from '../../deck/pair-name.js';
import type { Bundle } from '../../media/bundle.js';
import type { Summary, Word } from './summary.js';

/** A game needs so many, so the next hardest fills up. */
const FEWEST_PAIRS = 2;

const cardOf = ({ words: [face, match] }: Word): Card | undefined =>
  face ? { face: { text: face }, ...(match && { match: { text: match } }) } : undefined;

/** The hard pairs, with their pictures and sounds where `source` still has their cards. */
export function hardDeck({ hard, words }: Summary, title: string, source?: Bundle): Bundle {
  const known = new Map(source?.deck.cards.map((card) => [pairName(card), card]));
  const cards = words
    .slice(0, Math.max(hard.length, FEWEST_PAIRS))
    .flatMap((word) => known.get(word.pair) ?? cardOf(word) ?? []);
  return {
    deck: { ...source?.deck, version: 1, title, cards },
    media: source?.media ?? new Map<string, Blob>(),
  };
}
