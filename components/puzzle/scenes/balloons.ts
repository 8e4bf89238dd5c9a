import { hsl, type Scene } from './brush.js';

/** The picture of a puzzle that was given none. It is part of the embed, and so is kept short. */
export const balloons: Scene = ({ wash, fill, dot, at, scatter }) => {
  wash('#28e', '#fec');
  for (let ray = 0; ray < 15; ray++) at(96, 18, 15, ray * 0.42, () => fill('#fff4', 'M0 0h9v2'));
  dot('#fd4', 96, 18, 16);
  scatter(20, 0, 80, () => fill('#fffd', 'M-8 2a3 3 0 0 1 3-4 5 5 0 0 1 9 0 2 2 0 0 1 2 4'));
  scatter(12, 0, 90, (hue) =>
    at(0, 0, 1, hue / 360 - 0.5, () => fill('#247', 'M0 1q1-2 3-1-2-2-3 0-1-2-3 0 2-1 3 1')),
  );
  fill('#7c5', 'M0 92q30-20 60-4t60-6v40H0');
  scatter(10, 90, 120, (hue) => {
    fill('#642', 'M-.5 0h1v5h-1');
    dot(hsl(hue / 3, 40), 0, -1, 3);
  });
  scatter(27, 0, 80, (hue) => {
    fill('#642', 'M-3 8h6l-2 5h1v3h-4v-3h1');
    for (const width of [9, 6, 2]) {
      fill(
        hsl(hue + (width % 3) * 30, width === 6 ? 92 : 55),
        `M${-width} 0a${width} 10 0 0 1 ${2 * width} 0q0 5-${width * 0.7} 10h-${width * 0.6}Q${-width} 5 ${-width} 0`,
      );
    }
  });
};
