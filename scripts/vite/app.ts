import type { UserConfig } from 'vite';
import { BUILD_DEFAULTS, COMPILE_EAGERLY, templates } from './common.js';
import { compress } from './compress.js';
import { include, notices } from './copy.js';
import { headStart } from './head-start.js';
import { groupTranslations, inlineFormatters, watchCatalogues } from './locales.js';
import { assetFileNames, chunkFileNames, listOptional } from './optional.js';
import { locateAs, serveLibrary } from './pictures.js';
import { playgroundGames } from './playground.js';
import { pwa } from './pwa.js';
import { wordDeckNames } from './word-names.js';

export const app = (): UserConfig => ({
  base: './',
  appType: 'mpa',
  resolve: { alias: [locateAs('app')] },
  plugins: [
    templates(),
    watchCatalogues(),
    groupTranslations(),
    inlineFormatters({ inEnglish: false }),
    wordDeckNames(),
    playgroundGames(),
    serveLibrary(),
    notices(),
    include('embed'),
    include('standalone'),
    listOptional(),
    headStart('early', 'saver', 'memory-saver'),
    pwa(),
    compress('dist/app'),
  ],
  build: {
    ...BUILD_DEFAULTS,
    outDir: 'dist/app',
    // The tables that tell a list's encoding are over a megabyte, and load only for list files.
    chunkSizeWarningLimit: 1200,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // The app imports some of what a game loads on demand.
      // And most of its build is compression, which is no cause for a warning.
      checks: { ineffectiveDynamicImport: false, bundlerTimings: false },
      input: ['index.html', 'frame.html', 'playground.html', 'src/app/early.ts'],
      // What a page needs at once comes in one piece, however many lazy chunks share it.
      output: {
        chunkFileNames,
        assetFileNames,
        postBanner: ({ name }) => (['index', 'game'].includes(name) ? COMPILE_EAGERLY : ''),
        codeSplitting: {
          groups: [
            { name: 'database', test: /store.database/ },
            { name: 'game', tags: ['$initial'], minShareCount: 2 },
            // Most lazy screens need most of these, which would be five small requests.
            {
              name: 'forms',
              test: /app.(forms|failure)|compiled.en.forms/,
              includeDependenciesRecursively: false,
            },
          ],
        },
      },
    },
  },
});
