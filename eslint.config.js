import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/*.harness.ts', 'e2e/**'];

/** What each layer may import statically, besides `locales`. Anything else is against the direction, or must be lazy. */
const LAYERS = {
  locales: [],
  deck: [],
  markup: [],
  rules: ['deck'],
  media: ['deck'],
  pictures: ['deck'],
  import: ['deck', 'media'],
  export: ['deck', 'markup', 'media', 'pictures'],
  store: ['deck', 'media'],
  play: ['deck', 'rules'],
  server: ['deck', 'markup', 'media', 'rules'],
  components: ['deck', 'media', 'pictures', 'rules', 'play'],
};

function layer(files, name, allowed) {
  const barred = [...Object.keys(LAYERS), 'app'].filter(
    (to) => ![name, 'locales', ...allowed].includes(to),
  );
  const pattern = {
    regex: `\\.\\./(src/)?(${barred.join('|')})/`,
    message: `${name} may import only: ${allowed.join(', ') || 'itself'}.`,
  };
  return {
    files: [files],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [pattern] }] },
  };
}

export default defineConfig(
  { ignores: ['dist', 'src/**/compiled'] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  lit.configs['flat/recommended'],
  wc.configs['flat/recommended'],
  {
    languageOptions: {
      globals: { ...globals.browser, ...globals.node },
      parserOptions: { projectService: true },
    },
    settings: {
      wc: {
        elementBaseClasses: [
          'LitElement',
          'MemoryPart',
          'PuzzlePart',
          'RacePart',
          'TablePart',
          'TableActions',
          'AppPart',
          'FormPart',
          'EditorPart',
          'CopySection',
          'HandOutSection',
        ],
      },
    },
    rules: {
      // Lit binds event listeners to their element.
      '@typescript-eslint/unbound-method': 'off',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  Object.entries(LAYERS).map(([name, allowed]) =>
    layer(name === 'components' ? 'components/**' : `src/${name}/**`, name, allowed),
  ),
  // A saver is itself loaded lazily, and is the one way from a game to the store.
  layer('src/play/*saver.ts', 'play', [...LAYERS.play, 'store']),
  // So is this file, the one way from an element to the importers.
  layer('components/common/import-deck.ts', 'components', ['deck', 'media', 'import']),
  // Only the part that plays in rooms, which is lazy too, handles the bytes of media.
  layer('src/play/online/upload.ts', 'play', [...LAYERS.play, 'media']),
  { files: [...TESTS, '**/*.js'], extends: [ts.configs.disableTypeChecked] },
  {
    files: TESTS,
    languageOptions: { globals: globals.mocha },
    // Chai asserts through properties.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
);
