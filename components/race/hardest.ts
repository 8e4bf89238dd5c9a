import type { Card } from '../../src/deck/deck.js';
import type { RoundReport } from './view.js';

const MOST_LISTED = 5;

export interface HardPair {
  readonly card: Card;
  /** Of how many pupils. */
  readonly missed: number;
  readonly asked: number;
}

/** The pairs that most pupils missed. Not everyone reaches every pair, so a share of few would mislead. */
export function hardestOf({ pairs, results }: RoundReport): HardPair[] {
  const tallies = new Map(pairs.map(({ pair, card }) => [pair, { card, missed: 0, asked: 0 }]));
  for (const result of results) {
    const missed = new Set(result.missed.map(({ pair }) => pair));
    for (const pair of new Set([...result.pairs, ...missed])) {
      const tally = tallies.get(pair);
      if (!tally) continue;
      tally.asked++;
      if (missed.has(pair)) tally.missed++;
    }
  }
  return [...tallies.values()]
    .filter(({ missed }) => missed)
    .sort((a, b) => b.missed - a.missed || a.asked - b.asked)
    .slice(0, MOST_LISTED);
}
