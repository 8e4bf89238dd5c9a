import { hsl, type Scene } from './brush.js';

export const regatta: Scene = ({ wash, fill, dot, at, scatter }) => {
  wash('#6bf', '#fff');
  for (let band = 0; band < 6; band++) {
    const radius = 48 - band * 3;
    fill(
      hsl(band * 50, 68),
      `M${42 - radius} 50a${radius} ${radius} 0 0 1 ${2 * radius} 0h-3a${radius - 3} ${radius - 3} 0 0 0 ${6 - 2 * radius} 0`,
    );
  }
  scatter(22, 0, 30, () => fill('#fffe', 'M-8 2a3 3 0 0 1 3-4 5 5 0 0 1 9 0 2 2 0 0 1 2 4'));
  scatter(10, 0, 40, (hue) =>
    at(0, 0, 0.8, hue / 360 - 0.5, () => fill('#356', 'M0 1q1-2 3-1-2-2-3 0-1-2-3 0 2-1 3 1')),
  );
  fill('#5a5', 'M72 44q14-16 48-14v14');
  fill('#fff', 'M98 36l2-24h6l2 24');
  fill('#e33', 'M98 12l5-6 5 6zm1.5 6h7l.4 5h-7.8zm-.8 10h8.6l.4 5h-9.4');
  dot('#fd3', 103, 14, 1.8);
  for (let wave = 0; wave < 10; wave++) {
    at((wave * -7) % 20, 42 + wave * 8, 1, 0, () =>
      fill(hsl(188 + wave * 4, 62 - wave * 3.5), `M0 0${'q5 3 10 0'.repeat(14)}v80H0`),
    );
  }
  scatter(10, 42, 120, (hue) =>
    hue < 60 ? dot(hsl(hue), 0, 0, 1.4) : fill('#fffc', 'M-3 0q2 0 3-2 1 2 3 2-3 1.5-6 0'),
  );
  scatter(24, 42, 110, (hue) =>
    at(0, 2, 1, Math.sin(hue) / 6, () => {
      fill('#fff', 'M-.6-14V3H-8');
      fill(hsl(hue), 'M.6-16Q9-6 9 3H.6');
      fill(hsl(hue + 140, 35), 'M-9 4h19l-4 4H-6');
    }),
  );
};
