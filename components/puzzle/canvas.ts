/** The longer side of the picture as it is held, in pixels. */
export const PICTURE_SIDE = 1440;

export function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** A picture, and how it is cut. */
export interface Cut {
  readonly picture: HTMLCanvasElement;
  readonly rows: number;
  readonly cols: number;
}

/**
 * One tile's share of the picture. The shares meet exactly, mid-pixel if need be.
 * Each is a new canvas, since drawing on one that is in the page forces a layout.
 */
export function cutTile({ picture, rows, cols }: Cut, home: number): HTMLCanvasElement {
  const [width, height] = [Math.ceil(picture.width / cols), Math.ceil(picture.height / rows)];
  const [x, y] = [(home % cols) * width, Math.floor(home / cols) * height];
  const context = canvasOf(width, height);
  context.drawImage(picture, -x, -y, cols * width, rows * height);
  return context.canvas;
}
