import { Shelf } from '../../play/hand-in/shelf.js';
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

const shelf = new Shelf<Listing>('flipdeck:homework:');

/** The latest first. */
export const listings = (): Listing[] => shelf.all().sort((a, b) => b.date - a.date);

export function list(listing: Listing): void {
  shelf.set(listing.address, listing);
  prefer('homework', 'on');
}

export function changeListing(address: string, change: Partial<Listing>): void {
  const listing = shelf.get(address);
  if (listing) list({ ...listing, ...change });
}
