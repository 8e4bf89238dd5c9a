import { hsl, type Scene } from './brush.js';

export const garden: Scene = ({ wash, fill, dot, at, scatter }) => {
  wash('#be6', '#164');
  scatter(8, 0, 120, (hue) =>
    at(0, 0, 1, hue, () => fill(hsl(90 + hue / 6, 24 + (hue % 22)), 'M-5 0q5-5 10 0-5 5-10 0')),
  );
  const flower = (hue: number, length: number) => {
    const petals = 5 + (Math.floor(hue) % 5);
    for (let petal = 0; petal < petals; petal++) {
      at(0, 0, length, hue + (petal * 2 * Math.PI) / petals, () => {
        // Any colour but the leaves' green.
        fill(hsl(190 + hue * 0.65, 66), 'M0 0C5-6 10-3 10 0S5 6 0 0');
        fill('#fff6', 'M0 0q4-2 7 0-3 2-7 0');
      });
    }
    dot(hue % 2 < 1 ? '#fd3' : '#631', 0, 0, 2.6 * length);
  };
  scatter(10, 0, 120, (hue) => flower(hue, 0.22));
  scatter(24, 0, 120, (hue) => flower(hue, 0.95));
  scatter(40, 0, 120, (hue) =>
    at(8, 8, 1, hue, () => {
      dot('#222', 0, -3, 1.8);
      dot('#e22', 0, 0, 3.4);
      fill('#222', 'M-.2-3h.4v6.4h-.4');
      for (const x of [-1.6, 1.6]) for (const y of [-1, 1.4]) dot('#222', x, y, 0.7);
    }),
  );
};
