import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const testsIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.test.ts'))
    .map((file) => join(folder, file).replaceAll('\\', '/'))
    .sort();

const besideSource = ['src', 'components'].flatMap(testsIn);
const isForNode = (file: string) => readFileSync(file, 'utf8').includes("from 'node:test'");

/** What needs more than Chromium and the checkout, and the sweeps over the whole product. */
const LONG = [
  'git-install',
  'package',
  'redis',
  'stored-server',
  'wordpress',
  'deploy',
  'duel',
  'host-race',
  'access',
  'contrast',
  'random',
  'rest',
  'translations',
  'whole-race',
].map((name) => `e2e/${name}.test.ts`);
/** The main ways through the built product, which `npm test` takes: the app, an embed and a room. */
const SMOKE = ['app', 'catalogues', 'embed', 'rooms'].map((name) => `e2e/${name}.test.ts`);
const ENGINES = testsIn('e2e/engines');

/** Every test file is in one of these. */
export const SUITES = {
  node: besideSource.filter(isForNode),
  browser: besideSource.filter((file) => !isForNode(file)),
  smoke: SMOKE,
  e2e: testsIn('e2e').filter((file) => ![...SMOKE, ...LONG, ...ENGINES].includes(file)),
  long: LONG,
  engines: ENGINES,
};

/** Writes a module that imports these files, and gives its path. A process or a page for each would take seconds more. */
export function together(name: string, files: readonly string[]): string {
  const folder = 'node_modules/.cache/tests';
  const module = `${folder}/${name}.test.mjs`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(module, files.map((file) => `import '../../../${file}';\n`).join(''));
  return module;
}
