/** The longer side of the picture as it is held, in pixels. */
export const PICTURE_SIDE = 1440;

export function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** Draws one tile's share of the picture over a whole canvas. The shares meet exactly, mid-pixel if need be. */
export function drawTile(
  target: HTMLCanvasElement,
  picture: HTMLCanvasElement,
  home: number,
  { rows, cols }: { rows: number; cols: number },
): void {
  const width = (target.width = Math.ceil(picture.width / cols));
  const height = (target.height = Math.ceil(picture.height / rows));
  const [x, y] = [(home % cols) * width, Math.floor(home / cols) * height];
  target.getContext('2d')?.drawImage(picture, -x, -y, cols * width, rows * height);
}
