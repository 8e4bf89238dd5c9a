import { addResult, resultsUnder } from '../../store/results.js';
import { PREFIX } from '../results/records.js';
import { sizeAfter, type Played } from './size.js';

/** One key for all pictures, so that deleting a deck takes no sticker away. */
export const KEY = `${PREFIX}little/wins`;

const stored = () => resultsUnder(KEY).catch(() => []);

/** The stickers and the size of the board, which both follow from the stored results. */
export class Progress {
  #boards: readonly Played[];

  private constructor(boards: readonly Played[]) {
    this.#boards = boards;
  }

  /** Without storage, it lasts as long as the screen. */
  static async open(): Promise<Progress> {
    return new Progress(await stored());
  }

  get wins(): number {
    return this.#boards.filter(({ won }) => won).length;
  }

  get size(): number {
    return sizeAfter(this.#boards);
  }

  /** The game stores a win itself. Another tab may have stored more. */
  async win(pairs: number, moves: number): Promise<void> {
    this.#boards = [...this.#boards, { won: true, pairs, moves }];
    const boards = await stored();
    if (boards.length >= this.#boards.length) this.#boards = boards;
  }

  giveUp(pairs: number, moves: number, seconds: number): void {
    const board = { won: false, pairs, moves, seconds, score: null, stars: 0 };
    this.#boards = [...this.#boards, board];
    addResult({ ...board, key: KEY, level: '', date: Date.now() }).catch(() => undefined);
  }
}
