/** How far a finger may slide, even off the edge, and still be pressing. */
const SLIDE = 32;
/** How far the page may move under a finger before that is a scroll. */
const SCROLL = 16;
/** How long after a release the browser's own click for it may arrive, in milliseconds. */
export const ECHO = 800;

type Point = Pick<Touch, 'clientX' | 'clientY' | 'screenX' | 'screenY'>;

/**
 * Calls `activate` once for each press of the element, and marks it `pressed` meanwhile.
 *
 * `click` alone would lose taps: browsers send none for a long press, a sliding one or a second
 * finger. So pointers are followed here, and `click` serves keyboards and assistive technology.
 */
export function onPress(element: HTMLElement, activate: () => void): void {
  let press: AbortController | undefined;
  let releasedAt = -Infinity;

  /** The element's place on the screen, which also changes when a frame's parent scrolls. */
  function placeOnScreen({ screenX, screenY, clientX, clientY }: Point) {
    const { x, y } = element.getBoundingClientRect();
    return [x + screenX - clientX, y + screenY - clientY] as const;
  }

  function isOver({ clientX, clientY }: Point) {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
  }

  element.addEventListener('pointerdown', (down) => {
    if (down.button) return;
    press?.abort();
    const current = (press = new AbortController());
    const [x, y] = placeOnScreen(down);

    const listen = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ) => element.addEventListener(type, listener, { signal: current.signal, passive: true });

    function isTap(point: Point) {
      const [newX, newY] = placeOnScreen(point);
      const slid = Math.hypot(point.clientX - down.clientX, point.clientY - down.clientY);
      return Math.hypot(newX - x, newY - y) < SCROLL && (slid < SLIDE || isOver(point));
    }

    function release(point?: Point) {
      // Measuring after the change would work out the styles twice.
      const activates = point && isTap(point);
      // Without a reason, it would take the time to make an error with a stack trace.
      current.abort('released');
      element.removeAttribute('pressed');
      releasedAt = performance.now();
      if (activates) activate();
    }

    element.toggleAttribute('pressed', true);
    if (down.isTrusted) element.setPointerCapture(down.pointerId);
    listen('pointerup', release);
    // The browser cancels a pointer that may be scrolling, even where nothing scrolls. Touch events
    // go on, so the finger's release can still be judged.
    listen('pointercancel', () => element.removeAttribute('pressed'));
    listen('touchend', ({ changedTouches }) =>
      release([...changedTouches].find(isOver) ?? changedTouches[0]),
    );
    listen('touchcancel', () => release());
  });

  element.addEventListener('click', ({ detail }) => {
    if (!detail || performance.now() - releasedAt > ECHO) activate();
  });

  element.addEventListener('contextmenu', (event) => {
    if (press?.signal.aborted === false) event.preventDefault();
  });
}
