import type { ReactiveElement } from 'lit';
import { isSlot, placeOf } from './spots.js';

type Direction = readonly [across: number, down: number];

const ARROWS: Partial<Record<string, Direction>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Offsets are those of the layout, which a page's transform leaves alone. */
const boxOf = (spot: HTMLElement) =>
  new DOMRect(spot.offsetLeft, spot.offsetTop, spot.offsetWidth, spot.offsetHeight);

/** The sides lie differently in each shape of box, so this measures. */
function nearest(spot: HTMLElement, [dx, dy]: Direction, spots: readonly HTMLElement[]) {
  const from = boxOf(spot);
  const distances = spots.map(boxOf).map((to) => {
    const gapX = Math.max(to.left - from.right, from.left - to.right);
    const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
    const [x, y] = [
      to.x + to.width / 2 - from.x - from.width / 2,
      to.y + to.height / 2 - from.y - from.height / 2,
    ];
    const [ahead, aside, offset] = dx ? [gapX, gapY, y] : [gapY, gapX, x];
    // Offsets are rounded, so spots that touch may overlap by a pixel.
    const isAhead = ahead >= -1 && x * dx + y * dy > 0;
    return isAhead ? ahead + 9 * Math.max(0, aside) + Math.abs(offset) / 4 : Infinity;
  });
  const least = Math.min(...distances);
  return least < Infinity ? spots[distances.indexOf(least)] : undefined;
}

/**
 * Where an arrow key leads. It crosses to the other side only from the edge of this one, and it
 * leaves a hand for the field, so that the same keys play a card in every shape of box.
 */
function neighbourOf(
  spot: HTMLElement,
  direction: Direction,
  spots: readonly HTMLElement[],
): HTMLElement | undefined {
  const from = placeOf(spot);
  const skipsPiles = from?.zone === 'hand';
  const thisSide = spots.filter((other) => {
    const to = placeOf(other);
    return !!to && to.seat === from?.seat && (!skipsPiles || isSlot(to));
  });
  return nearest(spot, direction, thisSide) ?? nearest(spot, direction, spots);
}

/** Lets the arrow keys move the focus among an element's spots. */
export function listenToArrows(host: ReactiveElement): void {
  host.addEventListener('keydown', (event) => {
    const [arrow, spot] = [ARROWS[event.key], event.composedPath()[0] as HTMLElement];
    if (!arrow || event.altKey || event.metaKey || !placeOf(spot)) return;
    event.preventDefault();
    neighbourOf(spot, arrow, [...host.renderRoot.querySelectorAll<HTMLElement>('.spot')])?.focus();
  });
}
