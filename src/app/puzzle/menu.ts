import { chips } from '../parts/chips.js';
import { choice } from '../parts/settings.js';
import type { GameMenu } from '../games/menu.js';
import { puzzleGame, shapeOf } from '../games/puzzle.js';

const SIDES = Array.from({ length: 11 }, (_, index) => String(index + 2));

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

  fields({ level, strings, set }) {
    const sides = SIDES.map((side) => [side, side] as const);
    const row = (name: string, label: string) =>
      choice(label, sides, level[name] ?? '', (side) => set({ [name]: side }));
    return [row('rows', strings.rows), row('cols', strings.columns)];
  },

  modeFields: ({ level, strings, set }) =>
    choice(strings.mode, Object.entries(strings.modes), level.mode, (mode) => set({ mode })),
};
