/** How far a pointer goes before that is a drag and not a tap, in pixels. */
const SLOP = 8;

export interface Gesture {
  /** The pointer moves with the piece. `by` is how far that is from its place, in pixels. */
  drag(by: readonly [number, number]): void;
  /** `end` is unset if the browser took the pointer away, and `by` is unset for a tap. */
  release(end?: PointerEvent, by?: readonly [number, number]): void;
}

/**
 * Follows a pointer that came down on a tile or a card. It holds that by a fraction of its size and
 * measures anew at each move, so the board may be resized or turned at any moment.
 */
export function follow(piece: HTMLElement, down: PointerEvent, gesture: Gesture): void {
  const start = piece.getBoundingClientRect();
  const [gripX, gripY] = [(down.x - start.x) / start.width, (down.y - start.y) / start.height];
  const following = new AbortController();
  let by: [number, number] | undefined;

  const listen = (
    type: 'pointermove' | 'pointerup' | 'pointercancel',
    listener: (event: PointerEvent) => void,
  ) =>
    addEventListener(
      type,
      (event) => event.pointerId === down.pointerId && listener(event),
      following,
    );

  const release = (end?: PointerEvent) => {
    following.abort();
    piece.removeAttribute('pressed');
    gesture.release(end, by);
  };

  piece.toggleAttribute('pressed', true);
  listen('pointermove', (event) => {
    const { x, y, width, height } = piece.getBoundingClientRect();
    const now: [number, number] = [event.x - x - gripX * width, event.y - y - gripY * height];
    if (by || Math.hypot(...now) > SLOP) gesture.drag((by = now));
  });
  listen('pointerup', release);
  listen('pointercancel', () => release());
}
