/** One tile to bring somewhere. */
export interface Errand {
  /** Where it is. */
  readonly from: number;
  /** The only places that it may pass through, if it is confined. */
  readonly within?: readonly number[];
}

/**
 * The shortest walk of the gap, over the places that are not locked, after which the errands' tiles
 * are where `isDone` wants them. All other tiles count as alike, which keeps the search small.
 */
export function shortestWalk(
  neighbours: readonly (readonly number[])[],
  gap: number,
  errands: readonly Errand[],
  isDone: (places: readonly number[]) => boolean,
): number[] {
  interface Node {
    readonly gap: number;
    readonly places: readonly number[];
    readonly parent?: Node;
  }
  const keyOf = ({ gap, places }: Node) =>
    places.reduce((key, place) => key * neighbours.length + place, gap);
  const queue: Node[] = [{ gap, places: errands.map(({ from }) => from) }];
  const seen = new Set(queue.map(keyOf));

  for (const node of queue) {
    if (isDone(node.places)) {
      const walk = [];
      for (let at = node; at.parent; at = at.parent) walk.unshift(at.gap);
      return walk;
    }
    for (const next of neighbours[node.gap] ?? []) {
      const pushed = node.places.indexOf(next);
      if (errands[pushed]?.within?.includes(node.gap) === false) continue;
      const places = pushed < 0 ? node.places : node.places.with(pushed, node.gap);
      const child = { gap: next, places, parent: node };
      const key = keyOf(child);
      if (!seen.has(key)) queue.push(child);
      seen.add(key);
    }
  }
  throw new RangeError('The board cannot be solved');
}
