import type { Deck } from '../../../deck/deck.js';
import { isTwoSided } from '../../../deck/looks.js';
import { pairName } from '../../../deck/pair-name.js';
import { phaseOf } from '../state.js';
import { foundKeys, isDealtFrom } from '../pairs.js';
import type { MemoryState, Progress } from '../types.js';
import { deckName } from './deck-name.js';

export const firstProgress = (deck: Deck): Progress => ({
  deck: deckName(deck),
  size: deck.cards.length,
  round: 1,
  left: [...deck.cards.keys()],
  missed: [],
  names: deck.cards.map(pairName),
});

/** For each place that the progress knows, where its pair is in the deck that `first` begins. */
function placesToday({ deck, names = [] }: Progress, first: Progress) {
  if (!names.length) return deck === first.deck ? first.left : [];
  const free = new Map(names.map((name) => [name, [] as number[]]));
  first.names?.forEach((name, place) => free.get(name.slice(0, names[0]?.length))?.push(place));
  return names.map((name) => free.get(name)?.shift());
}

/**
 * The same progress in the deck as it is today, where a pair that is new or changed is still to play.
 * `moved` gives today's places of those that stay. Nothing, for what is more another deck than an edit.
 */
export function carryOver(
  progress: Progress,
  deck: Deck,
): { progress: Progress; moved: (places: readonly number[]) => number[] } | undefined {
  const first = firstProgress(deck);
  const today = placesToday(progress, first);
  const moved = (places: readonly number[]) => places.flatMap((place) => today[place] ?? []);
  if (2 * moved([...today.keys()]).length < Math.min(progress.size, first.size)) return undefined;

  const wasLeft = new Set(progress.left);
  const done = new Set(moved([...today.keys()].filter((place) => !wasLeft.has(place))));
  return {
    moved,
    progress: {
      ...first,
      round: progress.round,
      left: first.left.filter((place) => !done.has(place)),
      missed: moved(progress.missed),
    },
  };
}

/** The keys of the pairs that count as missed. When time is up, the recap gives the rest away. */
export function missedKeys(state: MemoryState): readonly string[] {
  if (phaseOf(state) !== 'lost') return state.missed;
  const found = foundKeys(state);
  const shown = Object.entries(state.board.pairs).flatMap(([key, card]) =>
    isTwoSided(card) && !found.includes(key) ? key : [],
  );
  return [...new Set([...state.missed, ...shown])];
}

/** The progress with this game counted: its misses at any time, and its pairs once it is won. */
export function progressAfter(state: MemoryState): Progress | undefined {
  const { round } = state.board;
  if (!round) return undefined;
  const { progress, places } = round;
  // A pair that only fills the board has had its turn.
  const misses = missedKeys(state)
    .flatMap((key) => places[key] ?? [])
    .filter((place) => progress.left.includes(place));
  const missed = [...new Set([...progress.missed, ...misses])];
  if (phaseOf(state) !== 'won') return { ...progress, missed };
  const played = new Set(Object.values(places).flat());
  return {
    ...progress,
    missed,
    round: progress.round + 1,
    left: progress.left.filter((place) => !played.has(place)),
  };
}

/** A stored game, with its progress in the deck as it is today. Nothing, if it is of another deck. */
export function inDeckOfToday(state: MemoryState, deck: Deck): MemoryState | undefined {
  const { board } = state;
  if (!board.round) return isDealtFrom(board, deck) ? state : undefined;
  const carried = carryOver(board.round.progress, deck);
  if (!carried) return undefined;
  const { progress, moved } = carried;
  const places = Object.fromEntries(
    Object.entries(board.round.places).map(([key, before]) => [key, moved(before)]),
  );
  const round = { ...board.round, progress, places };
  if (isDealtFrom(board, deck)) return { ...state, board: { ...board, round } };

  // A board with a pair that has changed is dealt anew, without the pairs that were found on it.
  const found = foundKeys(state).flatMap((key) => places[key] ?? []);
  const after = progressAfter({ ...state, board: { ...board, round } }) ?? progress;
  const left = progress.left.filter((place) => !found.includes(place));
  const kept = { ...progress, missed: after.missed, left: left.length ? left : progress.left };
  return { ...state, board: { ...board, round: { ...round, progress: kept } } };
}
