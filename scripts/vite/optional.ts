import { OPTIONAL_ASSETS } from '../../src/app/offline/optional.js';

/**
 * The modules and files that few need. A lazy chunk that holds one is left out of the app's install, and
 * kept once it is used. An update knows it again by its name, so two should not share one.
 */
const OPTIONAL: readonly RegExp[] = [
  // The names of the word decks, one file a language.
  /\/app\/words\/compiled\/names\//,
];

const folderFor = (sources: readonly string[]) =>
  sources.some((source) => OPTIONAL.some((pattern) => pattern.test(`/${source}`)))
    ? OPTIONAL_ASSETS
    : 'assets/';

export const chunkFileNames = ({ moduleIds }: { moduleIds: string[] }): string =>
  `${folderFor(moduleIds)}[name]-[hash].js`;

export const assetFileNames = ({ originalFileNames }: { originalFileNames: string[] }): string =>
  `${folderFor(originalFileNames)}[name]-[hash][extname]`;
