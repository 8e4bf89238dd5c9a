import { hsl, type Scene } from './brush.js';

export const town: Scene = ({ wash, fill, dot, at, scatter }) => {
  wash('#f76', '#fe8');
  for (let halo = 5; halo > 0; halo--) dot('#ffc5', 34, 26, halo * 9);
  scatter(10, 0, 40, (hue) =>
    at(0, 0, 1, hue / 360 - 0.5, () => fill(hsl(hue, 50), 'M0-3l2 2-2 3 1 3-1.4-3L-2-1')),
  );
  for (let street = 0; street < 5; street++) {
    const y = 44 + street * 18;
    fill(hsl(130 - street * 10, 28 + street * 4), `M0 ${y}q30-14 60-4t60-4v90H0`);
    scatter(15, y - 8, y - 7, (hue) => {
      fill(hsl(hue, 78), 'M-6-6H6V9H-6');
      fill('#0002', 'M4-6h2V9H4');
      fill(hsl(hue % 40, 38), hue % 2 < 1 ? 'M-7-6l7-7 7 7' : 'M-7-6l2-5h6v-2h2v2h2l2 5');
      fill(hue % 3 < 1 ? '#fe6' : '#347', 'M-4-4h3v3h-3m5-3h3v3H1m-5 3h3v3h-3');
      fill(hsl(hue + 150, 40), 'M1 9V3.5a1.5 1.5 0 0 1 3 0V9');
    });
    scatter(10, y + 3, y + 4, (hue) => {
      dot(hsl(80 + hue / 5, 30), 0, 0, 2.4);
      dot(hsl(hue, 70), 0.6, -0.6, 0.8);
    });
  }
};
