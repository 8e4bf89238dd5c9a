import type { TableSessionView } from '../../src/play/table.js';
import type { SideView, Spot, TableCardView, Zone } from '../../src/rules/table/types.js';
import { START_PILES } from '../../src/rules/table/zones.js';

/** A spot with nothing left to its defaults. */
export type FullSpot = Required<Pick<Spot, 'seat' | 'zone' | 'index'>> & Pick<Spot, 'layer'>;

/** The seat on the near side of the screen. */
export const nearSeat = ({ seat }: TableSessionView): number => Math.max(0, seat);

export const sideAt = (view: TableSessionView, seat: number): SideView =>
  seat === nearSeat(view) ? view.you : view.opponent;

export const isSlot = ({ zone }: Spot): boolean => zone === 'hand' || zone === 'field';

export const isSame = (a?: FullSpot, b?: FullSpot): boolean =>
  a?.seat === b?.seat && a?.zone === b?.zone && a?.index === b?.index;

/** Whether two cards lie in the same slot or pile. */
export const sharesSpot = (a: FullSpot, b?: FullSpot): boolean =>
  isSlot(a) ? isSame(a, b) : a.seat === b?.seat && a.zone === b.zone;

export function cardOn(
  view: TableSessionView,
  { seat, zone, index, layer }: FullSpot,
): TableCardView | undefined {
  const cards = sideAt(view, seat)[zone];
  const top = zone === 'hand' ? cards.find((card) => card?.slot === index) : cards[index];
  return (layer ? top?.attached?.[layer - 1] : top) ?? undefined;
}

/** Whether the board has a button for a place. A pile that a deck began with stays, to take its cards back. */
export function isDrawn(view: TableSessionView, place: FullSpot): boolean {
  const { seat, zone, index } = place;
  const side = sideAt(view, seat);
  const { length } = side[zone];
  const start = (START_PILES as readonly Zone[]).indexOf(zone);
  if (seat >= view.seats) return false;
  if (zone === 'field') return index < length;
  if (zone === 'hand') return seat !== nearSeat(view) || !length || !!cardOn(view, place);
  return start < 1 || length > 0 || side.starts.some((copies) => copies[start]);
}

/** Whether this player may pick a card up: any of their own, and those of the other that show. */
export function canTake(view: TableSessionView, place: FullSpot): boolean {
  const card = cardOn(view, place);
  return view.seat >= 0 && !!card && (place.seat === view.seat || !!card.face);
}

/** A place as the `data-spot` of its button. */
export const spotKey = ({ seat, zone, index, layer }: FullSpot): string =>
  [seat, zone, index, layer].join(' ').trim();

export function placeOf(target: unknown): FullSpot | undefined {
  const [seat, zone, index, layer] = (target as HTMLElement | null)?.dataset.spot?.split(' ') ?? [];
  if (!seat) return undefined;
  const place = { seat: Number(seat), zone: zone as Zone, index: Number(index) };
  return layer ? { ...place, layer: Number(layer) } : place;
}
