import pLimit from 'p-limit';
import type { Deck } from '../deck/deck.js';
import { mediaOf, readdress } from '../deck/media.js';
import type { Bundle } from '../media/bundle.js';
import { untagged } from '../media/untagged.js';

const AT_A_TIME = 4;

const dataAddress = (blob: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error ?? new Error());
    reader.readAsDataURL(blob);
  });

/** Each of a deck's pictures and sounds as a `data:` address, without its tags. `keep` says in what form. */
export async function dataAddresses<Kept>(
  { deck, media }: Bundle,
  keep: (dataAddress: string) => Kept,
): Promise<Map<string, Kept>> {
  const limit = pLimit(AT_A_TIME);
  const inline = async (address: string, blob: Blob) =>
    [address, keep(await dataAddress(await untagged(blob, address)))] as const;
  const inlining = mediaOf(deck).flatMap((address) => {
    const blob = media.get(address);
    return blob ? limit(inline, address, blob) : [];
  });
  return new Map(await Promise.all(inlining));
}

/** The deck with its pictures and sounds inside it. */
export async function inlineMedia(bundle: Bundle): Promise<Deck> {
  const inlined = await dataAddresses(bundle, String);
  return readdress(bundle.deck, (address) => inlined.get(address) ?? address);
}

/** About how many bytes `inlineMedia` would add. A medium counts each time that it is used. */
export function inlineSize({ deck, media }: Bundle): number {
  let bytes = 0;
  readdress(deck, (address) => void (bytes += media.get(address)?.size ?? 0));
  return Math.ceil((bytes * 4) / 3);
}
