import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { GAMES } from '../games.js';
import { compileCatalogues } from '../locales/compile.js';

const compiled = (path: string) => JSON.stringify(resolve(`src/locales/compiled/${path}.ts`));

/** Has `npm run dev` show a catalogue as it is edited. */
export const watchCatalogues = (): Plugin => ({
  name: 'watch-catalogues',
  hotUpdate({ file }) {
    if (/\/src\/locales\/[^/]+\.json$/.test(file)) compileCatalogues();
  },
});

const EXPORTED = GAMES.filter(({ standalone }) => standalone);

const GROUPS = { games: GAMES.map(({ name }) => name), app: ['app', 'problems'] };

/** Joins the bundles of each language into two files for the app: its own, and the games'. */
export const groupTranslations = (): Plugin => ({
  name: 'group-translations',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^\.\/[\w-]+\/\w+\.js$/ },
    handler(source, importer) {
      if (!importer?.includes('/locales/compiled/')) return undefined;
      const [, language = '', bundle = ''] = source.replace('.js', '').split('/');
      const group = Object.entries(GROUPS).find(([, bundles]) => bundles.includes(bundle));
      return group && `\0languages/${language}.${group[0]}.js`;
    },
  },
  load: {
    filter: { id: /^\0languages\// },
    handler(id) {
      const [, language = '', group] = id.split(/[/.]/);
      return GROUPS[group as keyof typeof GROUPS]
        .map((bundle) => `export * from ${compiled(`${language}/${bundle}`)};`)
        .join('\n');
    },
  },
});

/** Leaves every translation out of an exported game, which gets its one language from `exportedStrings`. */
export const withoutTranslations = (): Plugin => ({
  name: 'without-translations',
  load: {
    filter: {
      id: new RegExp(
        `locales/compiled/(${EXPORTED.map(({ name }) => name).join('|')}|problems)\\.ts$`,
      ),
    },
    handler: () => 'export const translate = async () => undefined;',
  },
});

/** For each entry `strings:LANGUAGE`, a script that gives an exported page's game its `strings`. */
export const exportedStrings = (): Plugin => ({
  name: 'exported-strings',
  resolveId: {
    filter: { id: /strings:/ },
    handler: (id) => id.replace(/.*strings:/, '\0strings:'),
  },
  load: {
    filter: { id: /^\0strings:/ },
    handler(id) {
      const [, language = ''] = id.split(':');
      const imports = EXPORTED.map(
        ({ name }) => `import { ${name} } from ${compiled(`${language}/${name}`)};`,
      );
      const games = EXPORTED.map(({ name, tag }) => `['${tag}', ${name}]`);
      return `
        ${imports.join('')}
        import { exportProblems as problems } from ${compiled(`${language}/exportProblems`)};
        for (const [tag, strings] of [${games.join()}])
          for (const game of document.querySelectorAll(tag)) game.strings = { ...strings, problems };`;
    },
  },
});

/** Gives each compiled module its own few formatters, which would else be one more request. */
export const inlineFormatters = ({ inEnglish = true } = {}): Plugin => ({
  name: 'inline-formatters',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^\.\.\/\.\.\/format\.js$/ },
    handler(_source, importer = '') {
      const [folder, module = ''] = importer.split('/locales/compiled/');
      if (!module || (module.startsWith('en/') && !inEnglish)) return undefined;
      return `${folder ?? ''}/locales/format.ts?for=${module}`;
    },
  },
});
