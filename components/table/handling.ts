import type {
  Objection,
  TableSessionEvent,
  TableSessionRequest,
  TableSessionView,
} from '../../src/play/table.js';
import type { TableCardView, Target } from '../../src/rules/table/types.js';
import type { Enlarge, Plan, Sheet, TableRequest } from './context.js';
import { canTake, cardOn, isSame, isSlot, sideAt, type FullSpot } from './spots.js';

/** Actions that are done several times over, from a sheet that stays open. */
const KEEP_SHEET = ['say', 'tally', 'swap'];

/** Turns what a player touches into actions: it knows what is selected, open and shown large. */
export class Handling {
  selected?: FullSpot;
  pose?: Plan;
  large?: TableCardView;
  pinned?: boolean;
  /** Where the large card lies, while it can be picked up from there. */
  reading?: FullSpot;
  /** Why the last request came to nothing, until something else happens. */
  objection?: Objection;
  isLow?: boolean;
  sheet?: Sheet;
  /** Whether the other player has said something since the log was last open. */
  hasUnread = false;

  #opened?: Sheet;
  #face?: string;

  /** Call it with each view, and the events that led there. */
  follow(view: TableSessionView, events: readonly TableSessionEvent[]): void {
    const { you, seat, seats } = view;
    if (!seats) this.#reset();
    for (const event of events) {
      this.objection = undefined;
      if (event.type === 'start' || event.action === 'concede') this.#clearTable();
      else if (event.action === 'say') this.hasUnread ||= event.seat !== seat;
      // The top of one's own deck is news too.
      else if (event.action === 'reveal' && (event.seat !== seat || event.from === 'deck'))
        this.enlarge({ card: event.card, pinned: true });
    }
    // The other player may have taken the card that is selected, or being read.
    if (this.selected && this.#face !== faceOn(view, this.selected)) this.selected = undefined;
    if (this.reading && JSON.stringify(this.large?.face) !== faceOn(view, this.reading))
      this.reading = undefined;
    // A look or a search is part of the game, so its sheet is back after each card and after a reload.
    const isLooking = you.looking && seat >= 0 && !this.selected && !view.isSettling;
    const deck =
      typeof this.sheet === 'object' && this.sheet.zone === 'deck'
        ? this.sheet
        : ({ zone: 'deck', seat, index: 0 } as const);
    this.sheet = this.#opened ?? (isLooking ? deck : undefined);
    if (this.sheet === 'log') this.hasUnread = false;
  }

  #reset() {
    this.selected = this.#opened = this.large = this.objection = this.pinned = undefined;
    this.reading = undefined;
  }

  /** A game's start or end leaves the log open, since a message may be half typed there. */
  #clearTable() {
    const opened = this.#opened;
    this.#reset();
    if (opened === 'log') this.#opened = opened;
  }

  /** A pinned card gives way only to another, or to being put away. */
  enlarge({ card, pinned, low, at }: Omit<Enlarge, 'type'>): void {
    if (this.pinned && pinned === undefined) return;
    this.large = card?.face && card;
    this.pinned = pinned && !!this.large;
    this.isLow = low;
    this.reading = at;
    if (at) this.selected = undefined;
  }

  /** Returns the action that a request comes to, if it comes to one. Every action ends the selection. */
  take(request: TableRequest, view: TableSessionView): TableSessionRequest | undefined {
    const { selected, pose } = this;
    if (request.type === 'touch') {
      const action = this.take(meaningOf(request.place, selected, pose, view), view);
      const card = cardOn(view, request.place);
      if (!action && card && !card.face && request.place.seat !== view.seat)
        this.objection = 'notYours';
      return action;
    }
    const opened = this.#opened;
    this.#reset();

    switch (request.type) {
      case 'select':
        this.#face = faceOn(view, request.place);
        if (this.#face) [this.selected, this.pose] = [request.place, undefined];
        else if (view.seat >= 0) this.objection = 'deckEmpty';
        else {
          this.#opened = opened;
          this.enlarge({ card: cardOn(view, request.place), pinned: true });
        }
        return undefined;
      case 'lay':
        this.#face = faceOn(view, request.place);
        this.selected = selected ?? request.place;
        this.pose = { ...(selected && pose), ...request.pose };
        return undefined;
      case 'put': {
        const { from = selected, to } = request;
        if (!from) return undefined;
        const height = sideAt(view, from.seat)[from.zone].length;
        const { layer, ...plan } = (isSame(from, selected) && pose) || {};
        const isOnCard =
          to.zone === 'field' && to.index !== undefined && cardOn(view, to as FullSpot);
        return {
          type: 'move',
          from: isSlot(from) ? from : { ...from, height },
          // A card that is dropped on another is attached to it.
          to: { ...plan, ...to, ...(isOnCard && { layer: layer ?? 1 }) },
        };
      }
      case 'enlarge':
        this.enlarge(request);
        return undefined;
      case 'open':
        this.#opened = request.sheet;
        return undefined;
      case 'cancel':
        return selected || opened || !view.you.looking ? undefined : { type: 'close' };
      default:
        if (KEEP_SHEET.includes(request.type)) this.#opened = opened;
        return request;
    }
  }
}

const faceOn = (view: TableSessionView, place: FullSpot) =>
  canTake(view, place) ? JSON.stringify(cardOn(view, place)?.face ?? {}) : undefined;

/** A card goes to the slot that was touched, or else wherever its zone has room. */
export const targetOf = (view: TableSessionView, place: FullSpot): Target =>
  place.zone === 'field' || (place.zone === 'hand' && !cardOn(view, place))
    ? place
    : { zone: place.zone, seat: place.seat };

function meaningOf(
  place: FullSpot,
  selected: FullSpot | undefined,
  plan: Plan | undefined,
  view: TableSessionView,
): TableRequest {
  const { zone, seat } = place;
  const card = cardOn(view, place);
  if (selected) {
    const joinsHand = zone === 'hand' && (selected.zone !== zone || selected.seat !== seat);
    // A card that is being looked at can go back on top.
    if (isSame(place, selected) && !(zone === 'deck' && view.you.looking))
      return { type: 'cancel' };
    const joinsStack = zone === 'field' && plan?.layer !== undefined;
    if (!card || !isSlot(place) || joinsHand || joinsStack)
      return { type: 'put', to: targetOf(view, place) };
  }
  if (zone === 'deck') return seat === view.seat ? { type: 'draw' } : { type: 'enlarge' };
  const isSecret = card && !card.face;
  if (!isSlot(place) && !isSecret) return { type: 'open', sheet: place };
  return canTake(view, place) ? { type: 'select', place } : { type: 'enlarge', card, pinned: true };
}
