import { sidesOf, type Deck, type Face } from '../../../deck/deck.js';
import { isTwoSided, pairLook } from '../../../deck/looks.js';
import { lookOf } from '../../../deck/face-look.js';
import type { Random } from '../../../deck/random.js';
import type { Board } from '../types.js';

/** Without any, a board's last pair would be free. With fewer, a good pupil could rule most of them out. */
const SPARES = 4;

/**
 * Adds answers that are left over when the board is won. They come from these places of the deck, the
 * first that fit: an answer that pairs with nothing on the board, or one more of an answer that is there.
 */
export function withSpares(
  board: Board,
  deck: Deck,
  places: readonly number[],
  random: Random,
): Board {
  const listed = new Set(deck.cards.map(pairLook));
  const dealt = new Set(Object.values(board.pairs).map(pairLook));
  const pairsWith = (face: Face) => (other: { face: Face }) =>
    listed.has(pairLook({ face, match: other.face }));
  const spares: Board['cards'][number][] = [];

  for (const card of places.flatMap((place) => deck.cards[place] ?? [])) {
    if (spares.length === SPARES) break;
    const [, face] = sidesOf(card);
    if (!isTwoSided(card) || dealt.has(pairLook(card)) || spares.some(pairsWith(face))) continue;
    const like = board.cards.find((one) => lookOf(one.face) === lookOf(face));
    // No pair has a look below zero.
    if (like || !board.cards.some(pairsWith(face))) spares.push({ face, look: like?.look ?? -1 });
  }
  const cards = spares.reduce(
    (all, spare) => all.toSpliced(Math.floor(random() * (all.length + 1)), 0, spare),
    board.cards,
  );
  return spares.length ? { ...board, cards, spares: spares.length } : board;
}
