import { sidesOf, type Deck } from '../../deck/deck.js';
import { lookOf } from '../../deck/face-look.js';
import { mediaOf } from '../../deck/media.js';
import { shuffle } from '../../deck/pile.js';
import { MAX_ROOM_CARDS, MAX_ROOM_TEXT_MEGABYTES } from '../../deck/room-limits.js';

export const textFitsRoom = (json: string): boolean =>
  new Blob([json]).size <= MAX_ROOM_TEXT_MEGABYTES * 1e6;

/** More than one, so that a rematch has other cards. */
const BOARDS = 3;

/**
 * What a room needs of a deck in order to deal boards of this many pairs: a few boards' worth, at
 * random. Text costs next to nothing, so a deck without media goes whole if it fits.
 */
export function selection(deck: Deck, pairs: number): Deck {
  const { cards } = deck;
  const isLight = cards.length <= MAX_ROOM_CARDS && !mediaOf({ cards }).length;
  if (isLight && textFitsRoom(JSON.stringify(deck))) return deck;

  const drawn = new Set(shuffle(cards, Math.random).slice(0, BOARDS * pairs));
  const looks = new Set([...drawn].flatMap(sidesOf).map(lookOf));
  // Two of those faces must still match wherever the deck pairs them.
  const crossing = cards.filter(
    (card) => !drawn.has(card) && sidesOf(card).every((side) => looks.has(lookOf(side))),
  );
  const kept = new Set([...drawn, ...crossing].slice(0, MAX_ROOM_CARDS));
  return { ...deck, cards: cards.filter((card) => kept.has(card)) };
}
