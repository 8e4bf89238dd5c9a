import { sidesOf, type Card, type Deck, type Face } from '../../deck/deck.js';
import { emojiAt } from '../../deck/emoji-address.js';
import { lookOf } from '../../deck/face-look.js';
import { isForLearning, pairLook } from '../../deck/looks.js';
import { shuffle } from '../../deck/pile.js';
import type { Random } from '../../deck/random.js';
import { defaultPairs } from '../memory/memory.js';
import { dealRound } from '../memory/modes/assignment.js';
import { pairsOn } from '../memory/state.js';
import type { Board } from '../memory/types.js';
import { abridged } from './abridged.js';
import { MAX_RACE_PAIRS } from './limits.js';
import type { PupilBoard, RaceOptions } from './types.js';

export interface RaceBoard extends Board {
  /** For each key of `pairs`, its place in the deal's. */
  readonly places: Readonly<Record<string, number>>;
  readonly media: PupilBoard['media'];
}

/** The boards of one round. Every pupil gets each of them, in an order and a layout of their own. */
export interface Deal {
  readonly faceUp: boolean;
  readonly boards: readonly RaceBoard[];
  /** Each different pair, once. */
  readonly pairs: readonly Card[];
  /** How many there are to find. */
  readonly total: number;
}

/** Pairs beyond the round's own, from which its spare answers can come. */
const EXTRA = 8;

export const lengthOf = (inDeck: number, { length = Infinity }: RaceOptions): number =>
  Math.min(inDeck, length, MAX_RACE_PAIRS);

/** So many cards at random, and after them any that pair two of their faces. */
function drawn(deck: Deck, count: number, random: Random): Deck {
  const cards = shuffle(deck.cards, random);
  const looks = new Set(cards.slice(0, count).flatMap(sidesOf).map(lookOf));
  const isWithin = (card: Card) => sidesOf(card).every((side) => looks.has(lookOf(side)));
  return { ...deck, cards: cards.filter(isWithin) };
}

/** A picture of the library is left out, since its address tells what it shows. */
function mediaOn({ cards }: Board): RaceBoard['media'] {
  const filesOf = (field: keyof Face) =>
    [...new Set(cards.flatMap(({ face }) => face[field] ?? []))]
      .filter((address) => !emojiAt(address))
      .sort()
      .map((address) => ({ [field]: address }));
  return [...filesOf('image'), ...filesOf('audio')];
}

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;

/** The longest text and the longest word with every sign masked, so that a page can shape its cards. */
function standInsOn({ cards }: Board): RaceBoard['media'] {
  const masked = cards
    .flatMap(({ face: { text = '' } }) => (/[\p{L}\p{N}]/u.test(text) ? text : []))
    .map((text) => text.replace(WIDE, '口').replace(/[^\s口]/gu, 'n'));
  const longest = [masked, masked.flatMap((text) => text.split(/\s+/))].flatMap((texts) =>
    texts
      .toSorted()
      .sort((a, b) => b.length - a.length)
      .slice(0, 1),
  );
  return Array.from(new Set(longest), (text) => ({ text }));
}

export function dealRace(whole: Deck, options: RaceOptions, random: Random): Deal {
  const size = lengthOf(whole.cards.length, options);
  const { deck: short, faceOf, cardOf } = abridged(whole);
  const deck = drawn(short, size + EXTRA, random);
  const faceUp = isForLearning(short);
  const perBoard = options.pairs ?? defaultPairs(size);
  const boards: RaceBoard[] = [];
  const pairs: Card[] = [];
  const known = new Map<string, number>();

  function placeOf(card: Card) {
    const place = known.get(pairLook(card)) ?? pairs.push(cardOf(card)) - 1;
    known.set(pairLook(card), place);
    return place;
  }

  for (let left = [...Array(size).keys()]; left.length;) {
    const progress = { deck: 0, size, round: 1, left, missed: [] };
    const { round, ...dealt } = dealRound(deck, progress, perBoard, random);
    const listed = Object.entries(dealt.pairs);
    const places = listed.map(([key, card]) => [key, placeOf(card)] as const);
    const board = {
      ...dealt,
      cards: dealt.cards.map(({ face, look }) => ({ face: faceOf(face), look })),
      pairs: Object.fromEntries(listed.map(([key, card]) => [key, cardOf(card)])),
    };
    boards.push({
      ...board,
      places: Object.fromEntries(places),
      media: faceUp ? [] : [...mediaOn(board), ...standInsOn(board)],
    });
    const played = new Set(Object.values(round?.places ?? {}).flat());
    left = left.filter((place) => !played.has(place));
  }
  return { faceUp, boards, pairs, total: boards.reduce((sum, board) => sum + pairsOn(board), 0) };
}
