import type { SessionView } from '../../../src/play/memory.js';
import type { RacerStrings } from './strings.js';

/** What is wrong with the connection of a pupil who has joined. Nothing, while it is live. */
export function troubleOf({ room, race }: SessionView, strings: RacerStrings): string | undefined {
  if (room?.isElsewhere) return strings.elsewhere;
  if (!room || !race || room.isLive || race.phase === 'closed') return undefined;
  return room.isServerFailing ? strings.serverFailing : strings.reconnecting;
}
