import { pairLook, sidesOf, type Deck } from '../../../deck/deck.js';
import { shuffle } from '../../../deck/pile.js';
import { hash, type Random } from '../../../deck/random.js';
import type { Rules } from '../../rules.js';
import { deal } from '../deal.js';
import { phaseOf } from '../state.js';
import type { Board, Memory, MemoryState, Progress } from '../types.js';

/** Tells a deck from an edit of it, whose cards may have other places. Media may move. */
export const deckName = ({ cards }: Deck): number =>
  hash(
    cards
      .map((card) =>
        sidesOf(card)
          .map(({ text, alt }) => text ?? alt)
          .join(),
      )
      .join('\n'),
  );

export const firstProgress = (deck: Deck): Progress => ({
  deck: deckName(deck),
  size: deck.cards.length,
  round: 1,
  left: [...deck.cards.keys()],
  missed: [],
});

/** The progress with this game counted: its misses at any time, and its pairs once it is won. */
export function progressAfter(state: MemoryState): Progress | undefined {
  const { round } = state.board;
  if (!round) return undefined;
  const { progress, places } = round;
  const missed = [
    ...new Set([...progress.missed, ...state.missed.flatMap((key) => places[key] ?? [])]),
  ];
  if (phaseOf(state) !== 'won') return { ...progress, missed };
  const played = new Set(Object.values(places).flat());
  return {
    ...progress,
    missed,
    round: progress.round + 1,
    left: progress.left.filter((place) => !played.has(place)),
  };
}

/** Deals the next round. Rounds are of about one size, so that the last is no stub. */
export function dealRound(deck: Deck, progress: Progress, pairs: number, random: Random): Board {
  const { left } = progress;
  const rounds = Math.ceil(left.length / pairs);
  const board = deal(
    deck,
    Math.max(2, Math.ceil(left.length / rounds)),
    shuffle(left, random),
    random,
  );
  const keys = new Map(Object.entries(board.pairs).map(([key, card]) => [pairLook(card), key]));
  const places: Record<string, number[]> = {};
  deck.cards.forEach((card, place) => {
    const key = keys.get(pairLook(card));
    if (key) (places[key] ??= []).push(place);
  });
  const played = new Set(Object.values(places).flat());
  const later = Math.ceil(left.filter((place) => !played.has(place)).length / pairs);
  return { ...board, pile: [], round: { progress, places, rounds: progress.round + later } };
}

/** The share of the deck's pairs that were never missed, from 0 to 100. Only no miss at all earns 100. */
export const gradeOf = ({ size, missed }: Progress): number =>
  Math.min(Math.round((100 * (size - missed.length)) / size), missed.length ? 99 : 100);

/** Round after round through the whole deck, to one grade in which luck and speed do not count. */
export const assigned = (rules: Rules<Memory>): Rules<Memory> => ({
  ...rules,
  view(state, seat) {
    const view = rules.view(state, seat);
    const { round } = state.board;
    const progress = progressAfter(state);
    if (!round || !progress) return view;
    const assignment = {
      round: round.progress.round,
      rounds: round.rounds,
      grade: progress.left.length ? undefined : gradeOf(progress),
    };
    return {
      ...view,
      assignment,
      progress,
      outcome: view.outcome && { ...view.outcome, ...assignment, score: null, stars: 0 },
    };
  },
});
