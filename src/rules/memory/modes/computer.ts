import type { Random } from '../../../deck/random.js';
import type { MemoryView, Opponent } from '../types.js';
import { shouldHoldBack } from './best-play.js';

/** How many of the latest cards each level has in mind. */
const SPANS: Record<Opponent, number> = { easy: 2, normal: 6, hard: Infinity };

/** The places of the cards that the computer has in mind after this view, the latest last. */
export function remember(
  recalled: readonly number[],
  { cards, turned }: MemoryView,
  level: Opponent,
): number[] {
  const showing = [...cards.keys()].filter(
    (index) => cards[index]?.state === 'up' && !turned.includes(index),
  );
  const latestFirst = [...new Set([...recalled, ...showing, ...turned].reverse())];
  return latestFirst
    .filter((index) => cards[index]?.state !== 'matched')
    .slice(0, SPANS[level] + turned.length)
    .reverse();
}

/** What the computer goes by: the view, and what it has kept of earlier ones. */
export interface Knowledge {
  readonly level: Opponent;
  readonly recalled: readonly number[];
  /** The cards that have been turned at all, whether or not it still knows them. */
  readonly seen: readonly number[];
  /** Whether two cards that it recalls are a pair, which anyone who knows the deck can tell. */
  readonly arePair: (a: number, b: number) => boolean;
}

/** The card to turn next. Each turn takes a pair or turns a card that it does not know. */
export function choose(
  view: MemoryView,
  { level, recalled, seen, arePair }: Knowledge,
  random: Random,
): number {
  const { cards, turned } = view;
  const first = turned.length === 1 ? turned[0] : undefined;
  const partnerOf = (index: number) =>
    recalled.find((other) => other !== index && arePair(index, other));
  const sure =
    first === undefined
      ? recalled.find((index) => partnerOf(index) !== undefined)
      : partnerOf(first);
  if (sure !== undefined) return sure;

  const singles = recalled.filter((index) => index !== first);
  const holdsBack =
    first !== undefined &&
    level === 'hard' &&
    shouldHoldBack(view.pairs - view.found, singles.length);
  const unknown = [...cards.keys()].filter(
    (index) => cards[index]?.state !== 'matched' && !recalled.includes(index),
  );
  const side = first === undefined ? undefined : cards[first]?.side;
  const fitting = unknown.filter((index) => side === undefined || cards[index]?.side !== side);
  const choices = [
    holdsBack ? singles : [],
    fitting.filter((index) => !seen.includes(index)),
    fitting,
    unknown,
    singles,
  ];
  const best = choices.find(({ length }) => length) ?? [];
  return best[Math.floor(random() * best.length)] ?? 0;
}
