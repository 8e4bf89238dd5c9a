import type { Rolldown } from 'vite';
import { OPTIONAL_ASSETS } from '../../src/app/offline/optional.js';

/**
 * The modules and files that few need. A lazy chunk that holds one is left out of the app's install, and
 * kept once it is used. An update knows it again by its name, so two should not share one.
 */
const OPTIONAL: readonly RegExp[] = [/\/pictures\/words\/compiled\/(?!indexes)/];

const folderFor = (sources: readonly string[]) =>
  sources.some((source) => OPTIONAL.some((pattern) => pattern.test(`/${source}`)))
    ? OPTIONAL_ASSETS
    : 'assets/';

/** A language's chunk is named as its module is. */
export const chunkFileNames = ({ facadeModuleId, moduleIds }: Rolldown.PreRenderedChunk): string =>
  facadeModuleId?.startsWith('\0languages/')
    ? facadeModuleId.slice(1)
    : `${folderFor(moduleIds)}[name]-[hash].js`;

export const assetFileNames = ({ originalFileNames }: { originalFileNames: string[] }): string =>
  `${folderFor(originalFileNames)}[name]-[hash][extname]`;
