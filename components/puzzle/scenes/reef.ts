import { hsl, type Scene } from './brush.js';

export const reef: Scene = ({ wash, fill, dot, at, scatter }) => {
  wash('#4de', '#138');
  for (let ray = 0; ray < 7; ray++)
    at(20, -20, 20, 0.5 + ray * 0.22, () => fill('#fff2', 'M0 0h9v1'));
  fill('#ec8', 'M0 104q30-12 60-2t60-4v22H0');
  scatter(10, 0, 100, (hue) => {
    dot('#fff8', 0, 0, 1.6);
    dot('#fffc', hue / 90 - 2, -3, 0.8);
  });
  scatter(9, 100, 109, (hue) =>
    at(0, 0, 1, hue / 900 - 0.2, () =>
      fill(hsl(90 + hue / 4, 38), 'M-1 4q-3-6 0-11t1-12q4 7 1 12t0 11'),
    ),
  );
  scatter(10, 109, 119, (hue) =>
    at(0, 0, 1, hue, () => fill(hsl(300 + hue / 4), 'M0-4l1 3h3L2 1l1 3-3-2-3 2 1-3-2-2h3')),
  );
  scatter(20, 0, 95, (hue) =>
    at(0, 0, 1, Math.sin(hue) / 2 + (hue % 2 < 1 ? 0 : Math.PI), () => {
      fill(hsl(hue + 30, 50), 'M-4 0l-6-4 1 4-1 4zM-3-3q2-5 6 0v6q-4 5-6 0');
      fill(hsl(hue, 62), 'M-6 0q7-9 14 0-7 9-14 0');
      fill('#fffd', 'M-2-3.6q2 3.6 0 7.2l2 .8q2-4.4 0-8.8');
      dot('#fff', 4.5, -0.4, 1.2);
      dot('#123', 4.8, -0.4, 0.7);
    }),
  );
};
