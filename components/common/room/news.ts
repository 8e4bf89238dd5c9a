import type { RoomView } from '../../../src/play/remote.js';
import { WATCHER, type Player } from '../../../src/rules/protocol.js';
import type { RoomWords } from './strings.js';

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

/** What a player most needs to know of a room, and what they can do about it. */
export type News = readonly [text: string, action?: string, move?: 'ready' | 'skip'];

export function newsOf(
  { room, names, seat, isDealt, isOver, canSkip, otherwise }: RoomStatus,
  words: RoomWords,
): News {
  if (!room?.isLive) return [room?.players.length ? words.reconnecting : words.connecting];
  const { players, host, capacity } = room;
  const those = (are: (player: Player) => boolean) =>
    names.filter((_, one) => players[one] && !players[one].skipped && are(players[one]));

  if (!isDealt) {
    if (!capacity) return [seat === host && room.brings ? words.bringing : words.noDeck];
    if (players[seat]?.lacksDeck) return [words.bringing];
    if (those(({ away }) => !away).length < 2) return [words.alone];
    if (players.some(({ lacksDeck }) => lacksDeck)) return [words.noDeck];
    if (seat === host) return [words.enough, words.start, 'ready'];
    return [words.forHost(names[host] ?? '')];
  }
  const [away, agreed] = [
    those((one) => one.away && !(isOver && one.ready)),
    those(({ ready }) => ready),
  ];
  if (seat === WATCHER)
    return [away.length ? `${words.watching} ${words.away(away)}` : words.watching];
  if (away.length) return canSkip ? [words.away(away), words.skip, 'skip'] : [words.away(away)];
  if (players[seat]?.ready) return [words.awaited(those(({ ready }) => !ready))];
  return agreed.length ? [words.asked(agreed), words.agree, 'ready'] : otherwise;
}
