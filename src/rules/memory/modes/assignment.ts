import type { Deck } from '../../../deck/deck.js';
import { pairLook } from '../../../deck/looks.js';
import { shuffle } from '../../../deck/pile.js';
import type { Random } from '../../../deck/random.js';
import type { Rules } from '../../rules.js';
import { deal } from '../deal.js';
import type { Board, Memory, Progress } from '../types.js';
import { missedKeys, progressAfter } from './progress.js';
import { withSpares } from './spares.js';

/** Deals the next round. Rounds are of about one size, so that the last is no stub. */
export function dealRound(deck: Deck, progress: Progress, pairs: number, random: Random): Board {
  const left = shuffle(progress.left, random);
  const rounds = Math.ceil(left.length / pairs);
  const board = deal(deck, Math.max(2, Math.ceil(left.length / rounds)), left, random);
  const keys = new Map(Object.entries(board.pairs).map(([key, card]) => [pairLook(card), key]));
  const places: Record<string, number[]> = {};
  deck.cards.forEach((card, place) => {
    const key = keys.get(pairLook(card));
    if (key) (places[key] ??= []).push(place);
  });
  const played = new Set(Object.values(places).flat());
  const later = Math.ceil(left.filter((place) => !played.has(place)).length / pairs);
  // An answer from an earlier round is one that the player may rule out.
  const unmetFirst = [...new Set([...left, ...shuffle([...deck.cards.keys()], random)])];
  return {
    ...withSpares(board, deck, unmetFirst, random),
    pile: [],
    round: { progress, places, rounds: progress.round + later },
  };
}

/** The share of the deck's pairs that were never missed, from 0 to 100. Only no miss at all earns 100. */
export const gradeOf = ({ size, missed }: Pick<Progress, 'size' | 'missed'>): number =>
  Math.min(Math.round((100 * (size - missed.length)) / size), missed.length ? 99 : 100);

/** Round after round through the whole deck, to one grade in which luck and speed do not count. */
export const withAssignment = (rules: Rules<Memory>): Rules<Memory> => ({
  ...rules,
  view(state, seat) {
    const { round } = state.board;
    const progress = progressAfter(state);
    if (!round || !progress) return rules.view(state, seat);
    const view = rules.view({ ...state, missed: missedKeys(state) }, seat);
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
