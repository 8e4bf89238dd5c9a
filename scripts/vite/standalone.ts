import type { BuildEnvironmentOptions, UserConfig } from 'vite';
import { buildsInto, templates } from './common.js';
import { licenceBanner } from './copy.js';
import { exportProblems } from './locales.js';
import { locateAs } from './pictures.js';

const script = (tag: string, entry: string): BuildEnvironmentOptions => ({
  lib: { entry, formats: ['iife'], name: 'Flipdeck', fileName: () => `${tag}.js` },
  rolldownOptions: {
    external: /(import-deck|room\/online)\.js$/,
    output: { minify: true, comments: false, postBanner: licenceBanner() },
  },
});

/** The games that the app hands out as files, each as one classic script without importers or rooms. */
export const standalone = (): UserConfig => ({
  plugins: [templates()],
  resolve: { alias: [exportProblems, locateAs('standalone')] },
  ...buildsInto('dist/standalone', {
    memory: script('memory-game', 'components/memory/standalone.ts'),
    puzzle: script('picture-puzzle', 'components/puzzle/picture-puzzle.ts'),
  }),
});
