import type { SessionView } from '../../../src/play/memory.js';
import { textOf, type Written } from '../../common/options.js';

/** Whether the player at this device has lost to the computer, or to another in a room. Where all share the device, one of them has won. */
export function isBeaten({ view, opponent }: { view: SessionView; opponent?: Written }): boolean {
  const { room, seat, outcome } = view;
  const hasOneSeat = room ? seat >= 0 : !!textOf(opponent);
  return hasOneSeat && !!outcome && !outcome.winners?.includes(seat);
}
