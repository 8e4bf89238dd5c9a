import type { SessionView } from '../../../src/play/memory.js';
import { WATCHER, type Player } from '../../../src/rules/protocol.js';
import type { RoomWords } from './strings.js';

/** What a player most needs to know of a room, and what they can do about it. */
export type News = readonly [text: string, action?: string, move?: 'ready' | 'skip'];

export function newsOf(
  { room, names = [], seat, turn, pairs, phase, outcome }: SessionView,
  words: RoomWords,
): News {
  if (!room?.isLive) return [room?.players.length ? words.reconnecting : words.connecting];
  const { players, host, capacity } = room;
  const those = (are: (player: Player) => boolean) =>
    names.filter((_, one) => players[one] && !players[one].skipped && are(players[one]));

  if (!pairs) {
    if (!capacity) return [seat === host && room.brings ? words.bringing : words.noDeck];
    if (those(({ away }) => !away).length < 2) return [words.alone];
    if (seat === host) return [words.enough, words.start, 'ready'];
    return [words.forHost(names[host] ?? '')];
  }
  const [away, agreed] = [
    those((one) => one.away && !(outcome && one.ready)),
    those(({ ready }) => ready),
  ];
  if (seat === WATCHER)
    return [away.length ? `${words.watching} ${words.away(away)}` : words.watching];
  if (away.length) return [words.away(away), words.skip, 'skip'];
  const whose = seat === turn ? words.yourTurn : words.theirTurn(names[turn] ?? '');
  if (players[seat]?.ready) return [words.awaited(those(({ ready }) => !ready))];
  return agreed.length
    ? [words.asked(agreed), words.agree, 'ready']
    : [phase === 'playing' ? whose : ''];
}
