import { remember, type Membership } from '../../online.js';
import { navigate } from '../../routes.js';

/** Only for this tab, since a room's link is its key. */
const KEY = 'flipdeck:table-room';

/** Lets a player who has left the table's screen find it again. */
export function keepRoom(membership: Membership): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify([location.hash, membership]));
  } catch {
    // Without storage there is no seat to return to either.
  }
}

export function lastRoom(): [link: string, Membership] | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? '') as [string, Membership];
  } catch {
    return undefined;
  }
}

export function returnToRoom(): void {
  const [link, membership] = lastRoom() ?? [];
  if (!link) return;
  navigate(link);
  remember(membership);
}
