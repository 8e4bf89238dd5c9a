import type { TableSessionView } from '../../src/play/table.js';
import type { SideView, Spot, TableCardView, Zone } from '../../src/rules/table/types.js';

/** A spot with nothing left to its defaults. */
export type FullSpot = Required<Omit<Spot, 'height' | 'layer'>>;

/** The seat on the near side of the screen. */
export const nearSeat = ({ seat }: TableSessionView): number => Math.max(0, seat);

export const sideAt = (view: TableSessionView, seat: number): SideView =>
  seat === nearSeat(view) ? view.you : view.opponent;

export const isSlot = ({ zone }: Spot): boolean => zone === 'hand' || zone === 'field';

export const isSame = (a?: FullSpot, b?: FullSpot): boolean =>
  a?.seat === b?.seat && a?.zone === b?.zone && a?.index === b?.index;

export function cardOn(
  view: TableSessionView,
  { seat, zone, index }: FullSpot,
): TableCardView | undefined {
  const cards = sideAt(view, seat)[zone];
  return (zone === 'hand' ? cards.find((card) => card?.slot === index) : cards[index]) ?? undefined;
}

/** Whether this player may pick a card up: any of their own, and those of the other that show. */
export function canTake(view: TableSessionView, place: FullSpot): boolean {
  const card = cardOn(view, place);
  return view.seat >= 0 && !!card && (place.seat === view.seat || !!card.face);
}

/** A place as the `data-spot` of its button. */
export const spotKey = ({ seat, zone, index }: FullSpot): string => [seat, zone, index].join(' ');

export function placeOf(target: unknown): FullSpot | undefined {
  const [seat, zone, index] = (target as HTMLElement | null)?.dataset.spot?.split(' ') ?? [];
  return seat ? { seat: Number(seat), zone: zone as Zone, index: Number(index) } : undefined;
}
