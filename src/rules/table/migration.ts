import type { TableState } from './types.js';

/** Release 0.3 stored tables without side piles, named counters, starts or history. */
export function migrated(stored: TableState): TableState {
  if ((stored as Partial<TableState>).history) return stored;
  return {
    ...stored,
    sides: stored.sides.map((side) => ({ ...side, sideboard: [], extra: [], tallies: [] })),
    starts: [],
    history: stored.sides.map(() => []),
  };
}
