import type { RoomView } from '../../../src/play/online/remote.js';
import { WATCHER, type Player } from '../../../src/rules/protocol.js';
import type { RoomStrings } from './strings.js';

export interface RoomStatus {
  readonly room?: RoomView;
  readonly names: readonly string[];
  readonly seat: number;
  readonly isDealt: boolean;
  readonly isOver: boolean;
  /** Whether the game can go on without those who are away. */
  readonly canSkip: boolean;
  /** The game's own news, for when the room has none. */
  readonly otherwise: News;
}

/** The moves that a button makes, or that it takes the seat back from another tab. */
export type Choice = readonly ('ready' | 'skip')[] | 'reclaim';

/** What a player most needs to know of a room, and what they can do about it. */
export type News = readonly [text: string, action?: string, choice?: Choice];

const isStaying = ({ skipped, away }: Player) => !(skipped && away);

export function newsOf(
  { room, names, seat, isDealt, isOver, canSkip, otherwise }: RoomStatus,
  strings: RoomStrings,
): News {
  if (room?.isElsewhere) return [strings.elsewhere, strings.playHere, 'reclaim'];
  if (room?.isServerFailing && !room.isLive) return [strings.serverFailing];
  if (!room?.isLive) return [room?.players.length ? strings.reconnecting : strings.connecting];
  const { players, line, host, capacity } = room;
  const those = (are: (player: Player) => boolean) =>
    names.filter((_, one) => players[one] && isStaying(players[one]) && are(players[one]));

  if (!isDealt) {
    if (!capacity) return [seat === host && room.brings ? strings.bringing : strings.noDeck];
    if (players[seat]?.lacksDeck) return [strings.bringing];
    if (those(({ away }) => !away).length < 2) return [strings.alone];
    if (players.some(({ lacksDeck }) => lacksDeck)) return [strings.noDeck];
    if (seat === host) return [strings.enough, strings.start, ['ready']];
    return [strings.forHost(names[host] ?? '')];
  }
  const [away, agreed] = [
    those((one) => one.away && !(isOver && one.ready)),
    those(({ ready }) => ready),
  ];
  if (seat === WATCHER) {
    const freeSeats = (capacity ?? 0) - players.filter(isStaying).length;
    const own = line.slice(0, freeSeats).find(({ isYou }) => isYou);
    if (own?.lacksDeck) return [strings.bringing];
    const notes = [strings.watching, own && strings.seatNext, away.length && strings.away(away)];
    return [notes.filter(Boolean).join(' ')];
  }
  const isReady = players[seat]?.ready;
  if (away.length) {
    if (canSkip) return [strings.away(away), strings.skip, ['skip']];
    // One slip must not end a game in progress whose other player is only reloading.
    if (!line[0] || !(isOver || isReady)) return [strings.away(away)];
    const offer = line[0].name.trim() ? strings.playWith(line[0].name) : strings.skip;
    return [strings.away(away), offer, ['skip', 'ready']];
  }
  if (isReady) {
    const awaited = those(({ ready }) => !ready);
    return [awaited.length ? strings.awaited(awaited) : strings.noDeck];
  }
  return agreed.length ? [strings.asked(agreed), strings.agree, ['ready']] : otherwise;
}
