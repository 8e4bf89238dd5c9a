import { ECHO } from '../common/press.js';

/** Within these milliseconds and pixels, a press is the second half of a double tap. */
const [SOON, NEAR] = [350, 20];

/** The click that follows a release would land on whatever that release has opened or uncovered. */
export function swallowClick(): void {
  const waiting = new AbortController();
  const options = { capture: true, signal: waiting.signal };
  const stop = () => waiting.abort();
  addEventListener(
    'click',
    (click) => {
      if (!click.detail) return;
      click.stopPropagation();
      click.preventDefault();
    },
    options,
  );
  addEventListener('pointerdown', stop, options);
  setTimeout(stop, ECHO);
}

/** Drops a double tap's second half if that lands on something new, since a card that has shown stays known. */
export function ignoreStrayTaps(host: HTMLElement): void {
  let last: [down: PointerEvent, button?: EventTarget] | undefined;
  const onPress = (down: PointerEvent) => {
    const button = down.composedPath().find((one) => one instanceof HTMLButtonElement);
    const [{ x, y, timeStamp } = down, before = button] = last ?? [];
    last = [down, button];
    const isDouble = down.timeStamp - timeStamp < SOON && Math.hypot(down.x - x, down.y - y) < NEAR;
    if (!isDouble || button === before) return;
    down.stopPropagation();
    swallowClick();
  };
  host.addEventListener('pointerdown', onPress, true);
}
