import type { BuildEnvironmentOptions, UserConfig } from 'vite';
import { GAMES } from '../games.js';
import { translatedLanguages } from '../locales/catalogues.js';
import { buildsInto, ROOMS, templates } from './common.js';
import { licenceBanner } from './copy.js';
import { exportedStrings, inlineFormatters, withoutTranslations } from './locales.js';
import { locateAs } from './pictures.js';

const script = (tag: string, entry: string): BuildEnvironmentOptions => ({
  lib: { entry, formats: ['iife'], name: 'Flipdeck', fileName: () => `${tag}.js` },
  rolldownOptions: {
    external: [/(import-deck|import\/open|files\/folder)\.js$/, ROOMS],
    output: { minify: true, comments: false, postBanner: licenceBanner() },
  },
});

/** A build has several entries only as modules. These import and export nothing, so each is a script too. */
const languages = (): BuildEnvironmentOptions => ({
  lib: {
    entry: Object.fromEntries(
      translatedLanguages().map((language) => [`languages/${language}`, `strings:${language}`]),
    ),
    formats: ['es'],
  },
  rolldownOptions: {
    output: { minify: true, comments: false, postBanner: '(() => {', postFooter: '})();' },
  },
});

/** The games that the app hands out as files: each one classic script without importers or rooms, and one for each language. */
export const standalone = (): UserConfig => ({
  plugins: [
    templates(),
    withoutTranslations(),
    exportedStrings(),
    inlineFormatters({ inEnglish: false }),
  ],
  resolve: { alias: [locateAs('standalone')] },
  ...buildsInto('dist/standalone', {
    ...Object.fromEntries(
      GAMES.flatMap(({ name, tag, standalone }) =>
        standalone ? [[name, script(tag, standalone)]] : [],
      ),
    ),
    languages: languages(),
  }),
});
