import type { TableCardView } from '../../src/rules/table/types.js';
import { PLAYING_CARD } from './card.js';
import { cardName, listed } from './describe.js';
import type { Strings } from './strings.js';

/** In the order of the message `cardWords`. */
const SIGNS = ['A', 'J', 'Q', 'K', '♠', '♥', '♦', '♣'];

const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Whether a card's name or text has each word that was typed. A playing card also goes by its words. */
export function matches(card: TableCardView, typed: string, strings: Strings): boolean {
  const words = strings.cardWords.split(/[,،、，]/);
  const signs = PLAYING_CARD.exec(card.face?.text ?? '')?.slice(1) ?? [];
  const spoken = signs.map((sign) => words[SIGNS.indexOf(sign)]);
  const text = plain(listed(cardName(card), card.note, ...spoken));
  return plain(typed)
    .split(/\s+/)
    .every((word) => text.includes(word));
}
