// The best play for two perfect memories, after Zwick and Paterson's "The memory game" (1993), but
// with no passing move. A position is the pairs left, and how many single cards both players know.

const advantages = new Map<number, number>();

const weighted = (chance: number, value: () => number) => (chance > 0 ? chance * value() : 0);

/** The expected advantage after a first card that was new, if the second is a known one or a new one. */
function secondCardValues(pairs: number, known: number): { known: number; unknown: number } {
  const others = 2 * pairs - known - 1;
  const afterPair = () => 1 + advantage(pairs - 1, known);
  return {
    known: known ? -advantage(pairs, known + 1) : -Infinity,
    // A new card makes the pair, or shows the other player a pair to take, or is one more single.
    unknown:
      weighted(1 / others, afterPair) -
      weighted(known / others, afterPair) -
      weighted((others - 1 - known) / others, () => advantage(pairs, known + 2)),
  };
}

/** How many more pairs than the other the player to move can expect. */
export function advantage(pairs: number, known: number): number {
  if (known >= pairs) return pairs;
  const key = pairs * 128 + known;
  const chance = known / (2 * pairs - known);
  const value =
    advantages.get(key) ??
    weighted(chance, () => 1 + advantage(pairs - 1, known - 1)) +
      (1 - chance) * Math.max(...Object.values(secondCardValues(pairs, known)));
  advantages.set(key, value);
  return value;
}

/** Whether, after a new first card, it is better to turn a known card and so give nothing away. */
export function shouldHoldBack(pairs: number, known: number): boolean {
  if (known >= pairs) return false;
  const values = secondCardValues(pairs, known);
  return values.known > values.unknown + 1e-9;
}
