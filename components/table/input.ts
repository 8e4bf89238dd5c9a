import type { ReactiveElement } from 'lit';
import type { TableSessionView } from '../../src/play/table.js';
import { follow } from '../common/gesture.js';
import { request, type TableSettings } from './context.js';
import { swallowClick } from './swallow-click.js';
import { targetOf } from './handling.js';
import { canTake, cardOn, isSlot, placeOf, type FullSpot } from './spots.js';

/** Milliseconds until a press shows its card large. */
const LONG_PRESS = 450;

type State = readonly [TableSessionView, TableSettings];

/** Turns taps, long presses and drags on an element's spots into requests. */
export class SpotInput {
  /** The board's one tab stop. */
  current?: FullSpot;

  readonly #host: ReactiveElement;
  readonly #state: () => State;
  readonly #tap: 'touch' | 'select';
  #hovered?: Element;
  #isPressing = false;

  /** On the board a tap means `touch`, and cards can be dragged. In a list it means `select`. */
  constructor(host: ReactiveElement, state: () => State, tap: 'touch' | 'select') {
    this.#host = host;
    this.#state = state;
    this.#tap = tap;
    const listen = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type], target: HTMLElement) => void,
    ) =>
      host.addEventListener(type, (event) =>
        listener(event, event.composedPath()[0] as HTMLElement),
      );

    listen('pointermove', ({ pointerType, buttons }, spot) => {
      if (pointerType === 'touch') return;
      if (!buttons && spot !== this.#hovered) this.#enlarge(spot);
      this.#hovered = spot;
    });
    listen('pointerleave', () => this.#hovered && this.#enlarge((this.#hovered = undefined)));
    // The menu key gives keyboards what a long press gives a finger.
    listen('contextmenu', (event, spot) => {
      if (!placeOf(spot)) return;
      event.preventDefault();
      this.#enlarge(spot, true);
    });
    // Keys and assistive technology click without a pointer.
    listen('click', (_event, spot) => this.#activate(placeOf(spot)));
    // A move of the focus within the shadow root does not reach its host, and nor does a press's target.
    host.addController({
      hostConnected: () => {
        host.renderRoot.addEventListener('pointerdown', this.#onPress);
        host.renderRoot.addEventListener('focusin', this.#onFocus);
        host.renderRoot.addEventListener('focusout', this.#onBlur);
      },
    });
  }

  #view() {
    return this.#state()[0];
  }

  #enlarge(spot?: HTMLElement, pinned?: boolean, at?: FullSpot) {
    const place = placeOf(spot);
    const card = place && cardOn(this.#view(), place);
    const [own, all] = card ? [spot, this.#host].map((box) => box?.getBoundingClientRect()) : [];
    const isWide = !!all && all.width > 1.6 * all.height;
    const low =
      own && all && (isWide ? own.x - all.x < all.width / 2 : own.y - all.y < all.height / 2);
    request(this.#host, { type: 'enlarge', card, pinned, low, at });
  }

  #activate(place?: FullSpot) {
    if (place) request(this.#host, { type: this.#tap, place });
  }

  /** A finger reads the other player's card by tapping it. Keys need not, since the focus shows it. */
  #onTap(spot: HTMLElement, place: FullSpot) {
    const [view, { selected, pose }] = this.#state();
    const isJoining = selected && pose?.layer !== undefined;
    const isPile = this.#tap === 'touch' && !isSlot(place);
    if (place.seat !== view.seat && !isPile && !isJoining && canTake(view, place))
      this.#enlarge(spot, true, place);
    else this.#activate(place);
  }

  readonly #onFocus = ({ target }: Event) => {
    const place = placeOf(target);
    this.current = place ?? this.current;
    this.#host.requestUpdate();
    if (!this.#isPressing && (target as Element).matches(':focus-visible'))
      this.#enlarge(target as HTMLElement);
  };

  readonly #onBlur = () => this.#enlarge();

  readonly #onPress = (event: Event) => {
    const [down, spot] = [event as PointerEvent, event.target as HTMLElement];
    const from = placeOf(spot);
    if (!from || down.button) return;
    const isMovable = this.#tap === 'touch' && canTake(this.#view(), from);
    const card = spot.querySelector<HTMLElement>('table-card:last-of-type');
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
        card?.style.setProperty('translate', `${by.join('px ')}px`);
      },
      release: (end, by) => {
        clearTimeout(timer);
        this.#isPressing = false;
        swallowClick();
        spot.removeAttribute('dragged');
        // The card stays under the pointer until the board has seen where it was let go.
        requestAnimationFrame(() => card?.style.removeProperty('translate'));
        if (!end) return;
        const under = by
          ? (this.#host.renderRoot as ShadowRoot).elementFromPoint(end.x, end.y)
          : spot;
        const place = placeOf(under);
        // A finger that rests on a card to read it may well drift.
        if (under === spot) {
          if (!isLong) this.#onTap(spot, from);
        } else if (place && isMovable)
          request(this.#host, { type: 'put', from, to: targetOf(this.#view(), place) });
      },
    });
  };
}
