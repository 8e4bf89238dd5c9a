import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { isOptional, OPTIONAL_ASSETS, OPTIONAL_LIST } from '../../src/app/offline/optional.js';
import { INSTALLED_PICTURES } from './pwa.js';

/**
 * The modules and files that few need. A lazy chunk that holds one is left out of the app's install, and
 * kept once it is used. An update knows it again by its name, so two should not share one.
 */
const OPTIONAL: readonly RegExp[] = [
  /\/pictures\/words\/compiled\/(?!indexes)/,
  /\/import\/anki\/compiled\//,
  /\/node_modules\/jschardet\//,
];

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

/** It must come after the plugins that copy files into the app. */
export const listOptional = (): Plugin => ({
  name: 'list-optional',
  writeBundle({ dir = '' }) {
    const paths = readdirSync(dir, { recursive: true, encoding: 'utf8' })
      .map(normalizePath)
      .filter(
        (path) => isOptional(path) && /\.\w+$/.test(path) && !INSTALLED_PICTURES.includes(path),
      );
    writeFileSync(join(dir, OPTIONAL_LIST), JSON.stringify(paths.sort()));
  },
});
