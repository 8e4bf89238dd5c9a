import { hsl, type Scene } from './brush.js';

export const space: Scene = ({ wash, fill, dot, at, scatter }) => {
  wash('#114', '#728');
  for (let ring = 6; ring > 0; ring--) dot('#f9c1', 0, 120, ring * 24);
  scatter(6, 0, 120, (hue) => dot(hsl(hue, 90), 0, 0, 0.4));
  scatter(10, 0, 120, (hue) =>
    fill(hsl(hue, 78), 'M0-2.5Q0 0 2.5 0 0 0 0 2.5 0 0-2.5 0 0 0 0-2.5'),
  );
  dot('#f82', 4, 118, 26);
  dot('#fc3', 2, 120, 20);
  scatter(30, 0, 115, (hue) =>
    at(0, 0, 1, hue, () => {
      const isRinged = hue % 2 < 1;
      const ring = 'M-13 0a13 4 0 0 0 26 0h-3a10 2.4 0 0 1-20 0';
      if (isRinged) at(0, 0, -1, 0, () => fill(hsl(hue + 50, 80), ring));
      dot(hsl(hue), 0, 0, 7);
      fill('#0003', 'M0-7a7 7 0 0 1 0 14 10 10 0 0 0 0-14');
      dot('#fff5', -3, -3, 1.6);
      dot('#0002', -2, 3, 1.2);
      if (isRinged) fill(hsl(hue + 50, 80), ring);
    }),
  );
  at(60, 58, 1.5, 0.7, () => {
    fill('#fc3', 'M-3 9q0 8 3 13 3-5 3-13');
    fill('#e43', 'M0-4l9 11v6L4 9h-8l-5 4V7');
    fill('#eef', 'M0-17q9 10 4 27h-8q-5-17 4-27');
    fill('#e43', 'M0-17q3 3.4 4.4 8h-8.8q1.4-4.6 4.4-8');
    dot('#356', 0, -2, 3);
    dot('#6df', 0, -2, 2.2);
  });
};
