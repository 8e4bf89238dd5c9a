import type { Readdress } from '../deck/media.js';
import type { Media } from './bundle.js';

const leases = new FinalizationRegistry<string>((url) => URL.revokeObjectURL(url));

/**
 * Gives media addresses that the page can load, for as long as `owner` lives. Each ends in its
 * medium's own address, by which a saved game knows its pictures again after a reload.
 */
export function loadableAddresses(media: Media, owner: object): Readdress {
  const known = new Map<string, string>();
  return (address) => {
    const blob = media.get(address);
    if (blob && !known.has(address)) {
      const url = URL.createObjectURL(blob);
      leases.register(owner, url);
      known.set(address, `${url}#${address}`);
    }
    return known.get(address);
  };
}
