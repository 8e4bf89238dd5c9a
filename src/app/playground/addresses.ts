import { audienceOf } from '../share/audience.js';
import type { Chosen } from './tags.js';

const ADDRESS_OPTIONS = ['src', 'room'];

/** The app's address, if the visitors of any site can load the embeds from it. */
export const publishedAt = (): string | undefined =>
  audienceOf(location) === 'world' ? new URL('.', location.href).href : undefined;

function isOutOfReach(address: string) {
  if (!/^(http|ws)s?:/i.test(address) || !URL.canParse(address)) return false;
  return audienceOf({ protocol: 'https:', hostname: new URL(address).hostname }) !== 'world';
}

/** The addresses among the options that work here, and would not by themselves on another site. */
export function localAddressesIn(chosen: Chosen): { files: string[]; outOfReach: string[] } {
  const valuesOf = (names: readonly string[]) =>
    [...chosen].flatMap(([{ name }, value]) => (names.includes(name) ? value : []));
  return {
    files: valuesOf(['src']).filter((src) => !URL.canParse(src) && !src.startsWith('//')),
    outOfReach: valuesOf(ADDRESS_OPTIONS).filter(isOutOfReach),
  };
}
