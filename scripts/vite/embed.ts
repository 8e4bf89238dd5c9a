import type { BuildEnvironmentOptions, Plugin, Rolldown, UserConfig } from 'vite';
import { entryOf, GAMES } from '../games.js';
import { buildsInto, templates } from './common.js';
import { notices } from './copy.js';
import { fetchTogether } from './fetch-together.js';
import { inlineFormatters } from './locales.js';
import { minifyEntries } from './minify.js';
import { pageBuilds } from './pages.js';
import { library } from './pictures.js';
import { shareModules } from './share-modules.js';

/**
 * What several games load on demand. Each is built once, with its own copy of all that it imports, to be
 * one request. So it must not use Lit, and no state or class but `Problem` may matter on both sides.
 */
const SHARED = {
  problems: ['src/locales/problems.ts', 'src/locales/translated-problems.ts'],
  picture: ['src/media/picture.ts'],
  sound: ['src/media/strip/sound.ts'],
};

/** The importers are shared too, and built apart, so that a CSV needs no file but their first. */
const IMPORTERS = [
  'components/common/import-deck.ts',
  'src/import/open.ts',
  'src/import/files/folder.ts',
  'src/import/xlsx/xlsx.ts',
];

/** The hash keeps a cache from giving a game a file of another version. */
const LAZY_FILE = 'lazy-[hash:7].js';

const output = { minify: true, comments: false, chunkFileNames: LAZY_FILE };

const shared = (
  entry: string[],
  groups: Rolldown.CodeSplittingGroup[] = [],
  plugins: Plugin[] = [],
): BuildEnvironmentOptions => ({
  lib: { entry, formats: ['es'] },
  rolldownOptions: {
    preserveEntrySignatures: 'allow-extension',
    optimization: { inlineConst: { mode: 'all' } },
    plugins,
    checks: { bundlerTimings: false },
    output: {
      ...output,
      entryFileNames: LAZY_FILE,
      codeSplitting: { groups },
    },
  },
});

/** The files that `fetchDeck` asks for at once. The last has all that the readers of zips share. */
const IMPORT_STEPS = [
  { name: 'tables', test: /common.import-deck\.ts/ },
  { name: 'text', test: /import.(open|text.file)\.ts/ },
  { name: 'archives', test: /import.(files|zip|office|pictures|table.source)\b/ },
];

/**
 * The files of a game's lazy parts, where the bundler would make several requests of one. Each has all that
 * its modules import and no earlier file has. The first is of small modules that several parts share.
 */
const GAME_FILES: Partial<Record<string, RegExp[]>> = {
  'memory-game': [
    /(modes.(beaten|progress|strings)|memory.run|room.(names|strings)|common.escape|deck.media|online.address)\.ts/,
    /memory.artist\.ts|keyed/,
  ],
  'picture-puzzle': [/(emoji-address|motion)\.ts/],
};

const groupsOf = (files?: RegExp[]): Rolldown.CodeSplittingGroup[] =>
  files
    ? [{ name: 'entry', tags: ['$initial'] }, ...files.map((test) => ({ name: test.source, test }))]
    : [];

const game = (tag: string, entry: string): BuildEnvironmentOptions => ({
  lib: { entry: { [tag]: entry }, formats: ['es'] },
  rolldownOptions: {
    // Lazy chunks import what they share from the entry, which so stays one request.
    preserveEntrySignatures: 'allow-extension',
    optimization: { inlineConst: { mode: 'all' } },
    // Otherwise a directive's unused look at Lit's internals keeps a table of them in the entry.
    treeshake: { propertyReadSideEffects: false },
    // Unlike the importers' older libraries, nothing in a game calls `new` on a plain function.
    plugins: [minifyEntries({ unsafe_arrows: true })],
    checks: { bundlerTimings: false },
    output: { ...output, codeSplitting: { groups: groupsOf(GAME_FILES[tag]) } },
  },
});

/** Each game is built by itself, since what two entries shared would be a second request. */
export const embed = (): UserConfig => ({
  plugins: [
    templates(),
    inlineFormatters(),
    shareModules([...Object.values(SHARED).flat(), ...IMPORTERS]),
    fetchTogether(),
    notices(),
    library(),
  ],
  ...buildsInto('dist/embed', {
    ...Object.fromEntries(Object.entries(SHARED).map(([name, entry]) => [name, shared(entry)])),
    importers: shared(IMPORTERS, IMPORT_STEPS, [minifyEntries()]),
    ...Object.fromEntries(GAMES.map((one) => [one.tag, game(one.tag, entryOf(one))])),
    ...pageBuilds(game),
  }),
});
