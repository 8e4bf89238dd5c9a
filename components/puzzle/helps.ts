import type { PuzzleSessionEvent } from '../../src/play/puzzle.js';
import { adviser } from '../../src/rules/puzzle/hint.js';
import type { Move, PuzzleView } from '../../src/rules/puzzle/types.js';
import { playEffect } from '../common/effects.js';

/** What a puzzle can be played without: hints and sound. */
export class Helps {
  #adviser?: { shape: string; advise: ReturnType<typeof adviser> };

  constructor(puzzle: HTMLElement & { readonly sound: boolean }) {
    puzzle.addEventListener('flipdeck-star', ({ detail }) => {
      if (puzzle.sound) playEffect('star', detail);
    });
  }

  advise({ rows, cols, mode, tiles }: PuzzleView): Move | undefined {
    const shape = [rows, cols, mode].join();
    if (shape !== this.#adviser?.shape)
      this.#adviser = { shape, advise: adviser({ rows, cols, mode }) };
    return tiles.length ? this.#adviser.advise(tiles) : undefined;
  }

  /** Call it within the user's gesture, or Safari stays silent. */
  playEffect(event: PuzzleSessionEvent | undefined, { tiles }: PuzzleView): void {
    if (event?.type === 'end') playEffect('won');
    if (event?.type !== 'move') return;
    playEffect([event.from, event.to].some((at) => tiles[at] === at) ? 'match' : 'flip');
  }
}
