import { extensionOf, fold, folderOf, stemOf } from '../files/path.js';
import type { MediaFile } from '../files/survey.js';

/** Apps keep a picture in several sizes, as `fox.png` and `fox@2x.png`. */
const DENSITY = /@(\d(?:\.\d+)?)x$/i;

export const withoutDensity = (stem: string): string => stem.replace(DENSITY, '');

const densityOf = ({ path }: MediaFile) => Number(DENSITY.exec(stemOf(path))?.[1] ?? 1);

/** The pictures that are there in a larger size too. */
export function smallerCopies(files: readonly MediaFile[]): Set<MediaFile> {
  const keyOf = ({ path }: MediaFile) =>
    fold(`${folderOf(path)}${withoutDensity(stemOf(path))}.${extensionOf(path)}`);
  const largest = new Map<string, number>();
  for (const file of files) {
    largest.set(keyOf(file), Math.max(largest.get(keyOf(file)) ?? 0, densityOf(file)));
  }
  return new Set(files.filter((file) => densityOf(file) < (largest.get(keyOf(file)) ?? 0)));
}
