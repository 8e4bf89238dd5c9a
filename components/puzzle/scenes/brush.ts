import { seeded } from '../../../src/deck/random.js';
import { canvasOf } from '../canvas.js';

/** Paints on a square of 120 units, so that the smallest tile is 10 wide. */
export interface Brush {
  /** Fills the square, from one colour at the top to another at the foot. */
  readonly wash: (top: string, foot: string) => void;
  /** Fills an SVG path. */
  readonly fill: (colour: string, path: string) => void;
  readonly dot: (colour: string, x: number, y: number, radius: number) => void;
  /** Draws about another origin, at a scale, and turned by some radians. */
  readonly at: (x: number, y: number, scale: number, turn: number, draw: () => void) => void;
  /** Draws near each point of a grid between two heights, at a scale from 0.6 to 1.4, with a hue. */
  readonly scatter: (step: number, top: number, foot: number, draw: (hue: number) => void) => void;
}

export type Scene = (brush: Brush) => void;

export const hsl = (hue: number, light = 60): string => `hsl(${hue} 70% ${light}%)`;

/** A scene is the same at every size and on every device. */
export function paint(scene: Scene, side: number): HTMLCanvasElement {
  const context = canvasOf(side, side);
  const random = seeded('scene');
  const fill = (colour: string | CanvasGradient, path: string) => {
    context.fillStyle = colour;
    context.fill(new Path2D(path));
  };
  const at: Brush['at'] = (x, y, scale, turn, draw) => {
    context.save();
    context.translate(x, y);
    context.scale(scale, scale);
    context.rotate(turn);
    draw();
    context.restore();
  };
  const brush: Brush = {
    fill,
    at,
    wash(top, foot) {
      const gradient = context.createLinearGradient(0, 0, 30, 120);
      gradient.addColorStop(0, top);
      gradient.addColorStop(1, foot);
      fill(gradient, 'M0 0h120v120H0');
    },
    dot: (colour, x, y, radius) =>
      at(x, y, radius, 0, () => fill(colour, 'M1 0A1 1 0 0 0-1 0 1 1 0 0 0 1 0')),
    scatter(step, top, foot, draw) {
      const near = (start: number) => start + step * (0.2 + 0.6 * random());
      for (let y = top; y < foot; y += step) {
        for (let x = 0; x < 120; x += step) {
          const size = 0.6 + 0.8 * random();
          at(near(x), near(y), size, 0, () => draw(360 * random()));
        }
      }
    },
  };
  at(0, 0, side / 120, 0, () => scene(brush));
  return context.canvas;
}
