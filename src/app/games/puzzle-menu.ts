import type { GameMenu } from '../deck/menu.js';
import { chips } from '../parts/chips.js';
import { puzzleGame, shapeOf } from './puzzle.js';

export const menu: GameMenu = {
  ways: ({ strings, set }) => [
    {
      name: puzzleGame.name(strings),
      hint: puzzleGame.hint(strings),
      emoji: puzzleGame.emoji,
      isChosen: true,
      choose: () => set({}, false),
    },
  ],
  questions: ({ level, strings, set }) =>
    chips(strings.mode, Object.entries(strings.modes), level.mode, (mode) => set({ mode })),
  sizes: (deck) => puzzleGame.ladder(deck).slice(0, 5),
  sizesName: ({ level }) => level,
  sizeLabel: shapeOf,
};
