import vue from '@vitejs/plugin-vue';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { playgroundTags } from '../../scripts/vite/playground.js';
import { CODE } from '../../src/app/playground/code.js';
import { GAMES } from '../games.js';
import { snippetsIn } from './docs.js';
import { project } from './installed.js';
import { lend, run } from './project.js';
import { HEAD } from './watch.js';

const compilerOptions = {
  strict: true,
  noEmit: true,
  allowJs: true,
  skipDefaultLibCheck: true,
  target: 'es2022',
  module: 'nodenext',
  jsx: 'react-jsx',
  types: [],
};

/** What puts a source's default export on a page. */
const MOUNTS = {
  tsx: (file) => `
    import { createElement, StrictMode } from 'react';
    import { createRoot } from 'react-dom/client';
    import Page from './${file}';
    createRoot(document.querySelector('main')).render(createElement(StrictMode, null, createElement(Page)));`,
  vue: (file) => `
    import { createApp } from 'vue';
    import Page from './${file}';
    createApp(Page).mount('main');`,
};

// The pages of the framework tests and the programs in the docs are checked and built together.
const root = join(project, 'pages');
const write = (file, text) => writeFileSync(join(root, file), text);
lend(project, ['react', 'react-dom', '@types/react', 'vue', 'katex']);
cpSync('e2e/package/pages', root, { recursive: true });
for (const { file, code } of snippetsIn('js', 'ts', 'tsx', 'vue')) write(file, code);
const sources = readdirSync(root).filter((file) => !file.startsWith('refused'));
// The playground's code, with every option set, has only its types checked.
for (const { tag, options } of playgroundTags()) {
  const sampleOf = ({ kind, choices }) => choices?.[0] ?? (kind === 'switch' ? '' : '3');
  const chosen = new Map(options.map((option) => [option, sampleOf(option)]));
  write(`playground-${tag}.tsx`, CODE.React(tag, chosen));
  write(`playground-${tag}.vue`, CODE.Vue(tag, chosen));
}
write(
  'tsconfig.json',
  JSON.stringify({ compilerOptions, vueCompilerOptions: { strictTemplates: true } }),
);

export const checkTypes = () =>
  run(`node "${resolve('node_modules/vue-tsc/bin/vue-tsc.js')}"`, root);

const input = sources.map((file) => {
  const script = MOUNTS[file.split('.').at(-1)]?.(file) ?? `import './${file}';`;
  // A program that looks for a game finds one, already defined.
  const code = readFileSync(join(root, file), 'utf8');
  const sought = GAMES.filter(({ tag }) => code.includes(`querySelector('${tag}')`));
  const games = sought.map(({ tag }) => `<${tag}></${tag}>`).join('');
  const imports = sought.map(({ tag }) => `import 'flipdeck/${tag}';`).join('');
  write(
    `${file}.html`,
    `${HEAD}<main>${games}</main><script type="module">${imports}${script}</script>`,
  );
  return join(root, `${file}.html`);
});
const isCustomElement = (name) => playgroundTags().some(({ tag }) => tag === name);
await build({
  root,
  base: './',
  configFile: false,
  logLevel: 'silent',
  // Only in development does StrictMode do things twice, and do the frameworks warn.
  define: { 'process.env.NODE_ENV': '"development"' },
  plugins: [vue({ template: { compilerOptions: { isCustomElement } } })],
  build: { minify: false, reportCompressedSize: false, rolldownOptions: { input } },
});

/** Has a page `FILE.html` for each source. */
export const bundled = join(root, 'dist');
