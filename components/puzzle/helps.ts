import type { PuzzleSessionEvent } from '../../src/play/puzzle.js';
import { adviser } from '../../src/rules/puzzle/hint.js';
import type { Move, PuzzleView } from '../../src/rules/puzzle/types.js';
import { playEffect } from '../common/effects.js';
import { lookAlikes } from './alike.js';

/** What a puzzle can be played without: hints, numbers on tiles that look alike, and sound. */
export class Helps {
  #adviser?: { shape: string; advise: ReturnType<typeof adviser> };
  #alike?: { picture: HTMLCanvasElement; shape: string; homes: number[] };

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

  lookAlikes(picture: HTMLCanvasElement, { rows, cols }: PuzzleView): readonly number[] {
    const shape = [rows, cols].join();
    if (picture !== this.#alike?.picture || shape !== this.#alike.shape)
      this.#alike = { picture, shape, homes: lookAlikes(picture, rows, cols) };
    return this.#alike.homes;
  }

  /** Call it within the user's gesture, or Safari stays silent. */
  playEffect(event: PuzzleSessionEvent | undefined, { tiles }: PuzzleView): void {
    if (event?.type === 'end') playEffect('won');
    if (event?.type !== 'move') return;
    playEffect([event.from, event.to].some((at) => tiles[at] === at) ? 'match' : 'flip');
  }
}
