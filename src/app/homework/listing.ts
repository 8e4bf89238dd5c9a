import { StoredMap } from '../../play/stored-map.js';
import { prefer } from '../preferences.js';

/** Homework that has been opened on this device. */
export interface Listing {
  /** Where its results go. */
  readonly address: string;
  readonly title: string;
  readonly link: string;
  /** When it was last opened. */
  readonly date: number;
  /** Whether its teacher has taken it down. */
  readonly isGone?: boolean;
  /** Whether it has been taken off Home. Results still has it. */
  readonly isDismissed?: boolean;
}

const stored = new StoredMap<Listing>('flipdeck:homework:');

/** The latest first. */
export const listings = (): Listing[] => stored.values().sort((a, b) => b.date - a.date);

export function saveListing(listing: Listing): void {
  stored.set(listing.address, listing);
  prefer('homework', 'on');
}

export function changeListing(address: string, change: Partial<Listing>): void {
  const listing = stored.get(address);
  if (listing) saveListing({ ...listing, ...change });
}
