/** A press within these milliseconds of a release is the second half of a double tap … */
const SOON = 400;
/** … if it is also within these pixels of it. */
const NEAR = 24;

const CONTROLS = 'a, button, input, label, select, summary, textarea, [tabindex]';

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly control?: Element;
}

function tapOf(down: PointerEvent): Tap {
  const path = down.composedPath().filter((target) => target instanceof Element);
  return { x: down.x, y: down.y, control: path.find((one) => one.matches(CONTROLS)) ?? path[0] };
}

/** A neighbour of the first tap's control, which was there all along, takes a tap however quick. */
function isStray({ x, y, control }: Tap, second: Tap) {
  if (Math.hypot(second.x - x, second.y - y) > NEAR) return false;
  if (control === second.control) return !!control?.hasAttribute('data-once');
  const box = second.control?.getBoundingClientRect();
  const isInItsPlace = !!box && x > box.left && x < box.right && y > box.top && y < box.bottom;
  return isInItsPlace || !control?.checkVisibility();
}

/**
 * Drops a double tap's second half if the first has put something else under the finger: a new screen,
 * a dialog or the next row. A control that stays, but then stands for the next row, has `data-once`.
 */
export function ignoreStrayTaps(host: HTMLElement): void {
  let first: Tap | undefined;
  let releasedAt = -Infinity;
  let isDropped = false;

  function drop(event: Event) {
    if (!isDropped) return;
    event.stopPropagation();
    event.preventDefault();
  }

  function onPress(down: PointerEvent) {
    const tap = tapOf(down);
    isDropped = !!first && down.timeStamp - releasedAt < SOON && isStray(first, tap);
    first = tap;
    drop(down);
  }

  host.addEventListener('pointerdown', onPress, true);
  host.addEventListener('pointerup', ({ timeStamp }) => (releasedAt = timeStamp), true);
  // A click from the keyboard has no count of presses.
  host.addEventListener('click', (click) => click.detail && drop(click), true);
}
