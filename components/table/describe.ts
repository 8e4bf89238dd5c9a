import type { TableSessionView } from '../../src/play/table.js';
import type { Pose, TableCardView } from '../../src/rules/table/types.js';
import { toldApart } from '../common/room/names.js';
import type { Strings } from './strings.js';

export const listed = (...parts: unknown[]): string => parts.filter(Boolean).join(', ');

export const cardName = ({ face }: TableCardView = {}): string =>
  listed(...new Set([face?.text, face?.alt]));

export const playerName = ({ room }: TableSessionView, seat: number, strings: Strings): string =>
  room
    ? (toldApart(room.players.map(({ name }, one) => name || strings.player(one + 1)))[seat] ?? '')
    : strings.you;

export const describePose = ({ down, sideways }: Pose, strings: Strings): string =>
  listed(down && strings.isDown, sideways && strings.isSideways);

/** A card where it lies, for those who cannot see it. */
export const describeCard = (card: TableCardView | null | undefined, strings: Strings): string =>
  card
    ? listed(
        cardName(card) || strings.hiddenCard,
        card.token && strings.isToken,
        describePose(card, strings),
        card.counters && strings.counters(card.counters),
        card.attached && strings.isStacked,
        ...(card.attached ?? []).map((one) => describeCard(one, strings)),
      )
    : strings.empty;
