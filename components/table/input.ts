import type { ReactiveElement } from 'lit';
import type { TableSessionView } from '../../src/play/table.js';
import type { Zone } from '../../src/rules/table/types.js';
import { follow } from '../common/gesture.js';
import { request } from './context.js';
import { swallowClick } from './stray-taps.js';
import { targetOf } from './handling.js';
import { canTake, cardOn, type Place } from './spots.js';

/** Milliseconds until a press shows its card large. */
const LONG_PRESS = 450;

const ARROWS: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const spotKey = ({ seat, zone, index }: Place): string => [seat, zone, index].join(' ');

function placeOf(target: unknown): Place | undefined {
  const [seat, zone, index] = (target as HTMLElement | null)?.dataset.spot?.split(' ') ?? [];
  return seat ? { seat: Number(seat), zone: zone as Zone, index: Number(index) } : undefined;
}

/** The nearest spot in a direction. The sides lie differently in each shape of box, so this measures. */
function neighbourOf(
  spot: Element,
  [dx, dy]: readonly [number, number],
  spots: readonly HTMLElement[],
) {
  const from = spot.getBoundingClientRect();
  const distances = spots.map((other) => {
    const to = other.getBoundingClientRect();
    const gapX = Math.max(to.left - from.right, from.left - to.right);
    const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
    const [x, y] = [
      to.x + to.width / 2 - from.x - from.width / 2,
      to.y + to.height / 2 - from.y - from.height / 2,
    ];
    const [ahead, aside, offset] = dx ? [gapX, gapY, y] : [gapY, gapX, x];
    const isAhead = ahead >= 0 && x * dx + y * dy > 0;
    return isAhead ? ahead + 9 * Math.max(0, aside) + Math.abs(offset) / 4 : Infinity;
  });
  const least = Math.min(...distances);
  return least < Infinity ? spots[distances.indexOf(least)] : undefined;
}

/** Turns taps, long presses, drags and keys on an element's spots into requests. */
export class SpotInput {
  /** The board's one tab stop. */
  current?: Place;

  readonly #host: ReactiveElement;
  readonly #view: () => TableSessionView;
  readonly #tap: 'touch' | 'select';
  #hovered?: Element;
  #isPressing = false;

  /** On the board a tap means `touch`, and cards can be dragged. In a list it means `select`. */
  constructor(host: ReactiveElement, view: () => TableSessionView, tap: 'touch' | 'select') {
    this.#host = host;
    this.#view = view;
    this.#tap = tap;
    const listen = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type], target: HTMLElement) => void,
    ) =>
      host.addEventListener(type, (event) =>
        listener(event, event.composedPath()[0] as HTMLElement),
      );

    listen('pointerdown', (event, spot) => this.#onPress(event, spot));
    listen('keydown', (event, spot) => this.#onKey(event, spot));
    listen('pointermove', ({ pointerType, buttons }, spot) => {
      if (pointerType !== 'touch' && !buttons && spot !== this.#hovered) this.#enlarge(spot);
      this.#hovered = spot;
    });
    listen('pointerleave', () => this.#enlarge((this.#hovered = undefined)));
    // The menu key gives keyboards what a long press gives a finger.
    listen('contextmenu', (event, spot) => {
      if (!placeOf(spot)) return;
      event.preventDefault();
      this.#enlarge(spot, true);
    });
    // Keys and assistive technology click without a pointer.
    listen('click', (_event, spot) => this.#activate(placeOf(spot)));
    // A move of the focus within the shadow root does not reach its host.
    host.addController({
      hostConnected: () => {
        host.renderRoot.addEventListener('focusin', this.#onFocus);
        host.renderRoot.addEventListener('focusout', this.#onBlur);
      },
    });
  }

  #enlarge(spot?: HTMLElement, pinned?: boolean) {
    const place = placeOf(spot);
    const card = place && cardOn(this.#view(), place);
    const [own, all] = [spot, this.#host].map((box) => box?.getBoundingClientRect());
    const isWide = !!all && all.width > 1.6 * all.height;
    const low =
      own && all && (isWide ? own.x - all.x < all.width / 2 : own.y - all.y < all.height / 2);
    request(this.#host, { type: 'enlarge', card, pinned, low });
  }

  #activate(place?: Place) {
    if (place) request(this.#host, { type: this.#tap, place });
  }

  readonly #onFocus = ({ target }: Event) => {
    const place = placeOf(target);
    this.current = place ?? this.current;
    this.#host.requestUpdate();
    if (!this.#isPressing && (target as Element).matches(':focus-visible'))
      this.#enlarge(target as HTMLElement);
  };

  readonly #onBlur = () => this.#enlarge();

  #onKey(event: KeyboardEvent, spot: HTMLElement) {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey || !placeOf(spot)) return;
    event.preventDefault();
    const spots = [...this.#host.renderRoot.querySelectorAll<HTMLElement>('.spot')];
    neighbourOf(spot, arrow, spots)?.focus();
  }

  #onPress(down: PointerEvent, spot: HTMLElement) {
    const from = placeOf(spot);
    if (!from || down.button) return;
    const isMovable = this.#tap === 'touch' && canTake(this.#view(), from);
    let isLong = false;
    const timer = setTimeout(() => {
      isLong = !!cardOn(this.#view(), from)?.face;
      this.#enlarge(spot, true);
    }, LONG_PRESS);
    this.#isPressing = true;

    follow(spot, down, {
      drag: (by) => {
        clearTimeout(timer);
        if (!isMovable) return;
        if (!spot.hasAttribute('dragged')) this.#enlarge(undefined, false);
        spot.toggleAttribute('dragged', true);
        spot.style.setProperty('--_drag', `${by.join('px ')}px`);
      },
      release: (end, by) => {
        clearTimeout(timer);
        this.#isPressing = false;
        swallowClick();
        spot.removeAttribute('dragged');
        if (!end || (isLong && !by)) return;
        const under = by
          ? (this.#host.renderRoot as ShadowRoot).elementFromPoint(end.x, end.y)
          : spot;
        const place = placeOf(under);
        if (under === spot) this.#activate(place);
        else if (place && isMovable)
          request(this.#host, { type: 'put', from, to: targetOf(this.#view(), place) });
      },
    });
  }
}
