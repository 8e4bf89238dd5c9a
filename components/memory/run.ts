import type { MemoryView } from '../../src/rules/memory/types.js';

/** Counts the pairs that were found one after another. A wrong move also passes the turn, so a run is one player's. */
export class Run {
  #wrongMoves = 0;
  /** The pairs that had been found when the run began. */
  #before = 0;

  /** Call it with each view. */
  lengthAt({ moves, found }: Pick<MemoryView, 'moves' | 'found'>): number {
    const wrongMoves = moves - found;
    if (wrongMoves !== this.#wrongMoves) this.#before = wrongMoves ? found : 0;
    this.#wrongMoves = wrongMoves;
    return found - this.#before;
  }
}
