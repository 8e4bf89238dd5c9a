import type { ReactiveController, ReactiveElement } from 'lit';
import type { TableSessionView } from '../../src/play/table.js';
import { ZONES } from '../../src/rules/table/zones.js';
import { prefersStillness } from '../common/motion.js';
import { isSlot, placeOf, sideAt } from './spots.js';

const MOVE = { duration: 260, easing: 'cubic-bezier(.2,.7,.3,1)', fill: 'backwards' } as const;
/** Milliseconds between cards that leave together, and how many of them wait for another. */
const [STAGGER, MOST_STAGGERED] = [35, 8];

/** A place as it was drawn. */
interface Holding {
  readonly spot: HTMLElement;
  readonly cards: number;
  readonly top?: Element;
}

/** A pile keeps its name whichever of its cards shows. */
function nameOf(spot: HTMLElement) {
  const place = placeOf(spot);
  const hasOwnName = place && isSlot(place) && !spot.closest('.backs');
  return `${place?.seat} ${place?.zone} ${hasOwnName ? place.index : 0}`;
}

/** A selector for the places of each zone that has changed. An unchanged zone is the same array. */
const changedPlaces = (before: TableSessionView, now: TableSessionView) =>
  [0, 1]
    .flatMap((seat) =>
      ZONES.filter((zone) => sideAt(before, seat)[zone] !== sideAt(now, seat)[zone]).map(
        (zone) => `[data-spot^="${seat} ${zone}"]`,
      ),
    )
    .join();

/**
 * Flies cards from the places of a board that lost one to those that gained one. It knows only how
 * many cards each place shows, so it can follow no hidden card, and nothing waits for it.
 */
export class Travel implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #view: () => TableSessionView;
  #drawn: TableSessionView;
  #changed = '';
  #before = new Map<string, Holding & { box?: DOMRect }>();

  constructor(host: ReactiveElement, view: () => TableSessionView) {
    this.#host = host;
    this.#view = view;
    this.#drawn = view();
    host.addController(this);
  }

  #holdings() {
    const spots = this.#host.renderRoot.querySelectorAll<HTMLElement>(
      `:is(${this.#changed}):not(.free)`,
    );
    return Array.from(spots, (spot): [string, Holding] => [
      nameOf(spot),
      {
        spot,
        cards: Number(spot.dataset.cards),
        top: [...spot.querySelectorAll('table-card')].at(-1),
      },
    ]);
  }

  hostUpdate(): void {
    const view = this.#view();
    const number = view.log.at(-1)?.number;
    const isAction = number !== undefined && number !== this.#drawn.log.at(-1)?.number;
    this.#changed = isAction && !prefersStillness() ? changedPlaces(this.#drawn, view) : '';
    this.#drawn = view;
    const holdings = this.#changed ? this.#holdings() : [];
    // A card's box includes a drag, so a dropped card goes on from where it was let go.
    this.#before = new Map(
      holdings.map(([name, one]) => [name, { ...one, box: one.top?.getBoundingClientRect() }]),
    );
  }

  hostUpdated(): void {
    const before = this.#before;
    if (!this.#changed) return;
    const after = new Map(this.#holdings());
    const { action, seat, from = 'deck' } = this.#view().log.at(-1) ?? {};
    const starts = [...before].flatMap(([name, { cards, box }]) =>
      Array<DOMRect | undefined>(Math.max(0, cards - (after.get(name)?.cards ?? 0))).fill(box),
    );
    const deck = before.get(`${seat} deck 0`)?.box;

    // All is measured before anything moves, which takes one layout.
    let arrivals = 0;
    const moves = [...after].flatMap(([name, { spot, cards, top }]) => {
      const was = before.get(name);
      const isInHand = name.includes('hand');
      const isDealt = action === 'mulligan' && name.startsWith(`${seat} hand`);
      const isShuffled = action === 'shuffle' && name.startsWith(`${seat} ${from}`);
      const hasGained = isDealt || (cards > (was?.cards ?? 0) && action !== 'mulligan');
      if (!top || !(hasGained || isShuffled || isInHand)) return [];
      const start = hasGained ? (isDealt ? deck : (starts[arrivals] ?? starts.at(-1))) : was?.box;
      const delay = hasGained ? STAGGER * Math.min(arrivals++, MOST_STAGGERED) : 0;
      const frames = isShuffled
        ? { rotate: ['0deg', '-9deg', '7deg', '0deg'] }
        : this.#way(start, top);
      return frames ? [{ spot, top, frames, delay, hasGained }] : [];
    });
    for (const { spot, top, frames, delay, hasGained } of moves) {
      // The compositor takes no flight of a card that has an earlier one, even one that has ended.
      for (const earlier of top.getAnimations()) earlier.cancel();
      const flight = top.animate(frames, { ...MOVE, delay });
      // A card flies over the others, but joins a hand in its place in the fan.
      spot.toggleAttribute('flying', hasGained && !spot.matches('.hand'));
      flight.onfinish = () => {
        flight.cancel();
        spot.removeAttribute('flying');
      };
    }
  }

  /** A card that comes from nowhere is a token, and grows. */
  #way(start: DOMRect | undefined, card: Element): Keyframe[] | undefined {
    if (!start) return [{ scale: 0, offset: 0 }];
    const end = card.getBoundingClientRect();
    // The page may have scaled the table.
    const zoom = this.#host.getBoundingClientRect().width / this.#host.offsetWidth;
    const x = (start.x + start.width / 2 - end.x - end.width / 2) / zoom;
    const y = (start.y + start.height / 2 - end.y - end.height / 2) / zoom;
    if (!(Math.hypot(x, y) >= 1 && end.height)) return undefined;
    return [{ translate: `${x}px ${y}px`, scale: start.height / end.height, offset: 0 }];
  }
}
