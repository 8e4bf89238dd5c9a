import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { playwrightLauncher } from '@web/test-runner-playwright';
import { build } from 'esbuild';
import { launchOptions, testBrowser } from './scripts/browser.js';
import { drawingAt } from './scripts/pictures/library.js';
import { SUITES, together } from './scripts/test-files.js';

/** Lets a test touch the screen for real: with scrolling, long presses and the clicks that follow. */
function touchPlugin() {
  const connections = new WeakMap();
  return {
    name: 'touch',
    async executeCommand({ command, payload, session }) {
      if (command !== 'touch') return undefined;
      const page = session.browser.getPage(session.id);
      if (!connections.has(page)) connections.set(page, await page.context().newCDPSession(page));
      await connections.get(page).send('Input.dispatchTouchEvent', payload);
      return true;
    },
  };
}

/** Serves packages whose main file is CommonJS, or written for Node, as a bundler would. */
function bundlePlugin(...packages) {
  const folder = '/bundled/';
  return {
    name: 'bundle',
    resolveImport: ({ source }) =>
      packages.includes(source) ? `${folder}${source}.js` : undefined,
    async serve({ path }) {
      const name = packages.find((name) => path === `${folder}${name}.js`);
      if (!name) return undefined;
      const options = { entryPoints: [name], bundle: true, format: 'esm', write: false };
      // The fake timers ask for this only in Node.
      const external = ['util'];
      return (await build({ ...options, external })).outputFiles[0].text;
    },
  };
}

/** Answers `/reply?body=…&status=…&delay=…&length=…&type=…`, for tests of loading. */
async function reply(context, next) {
  if (!context.path.endsWith('/reply')) return next();
  const { body = '', status = 200, delay = 0, length, type = 'text/plain' } = context.query;
  await new Promise((resolve) => setTimeout(resolve, delay));
  Object.assign(context, { body, type, status: Number(status) });
  if (length) context.length = length;
}

/** Serves the picture library, which a build would write beside the script. */
function library(context, next) {
  const body = context.path.includes('/emoji/') && drawingAt(context.path);
  return body ? Object.assign(context, { body, type: 'image/svg+xml' }) : next();
}

/** These assert that nothing has been stored or fetched yet, and so need a page of their own. */
const ALONE = [
  'components/memory/persist.test.ts',
  'src/import/open.test.ts',
  'src/import/table/read.test.ts',
  'src/media/picture.test.ts',
];

/** The other files of each of these folders share a page, which then loads its modules once. */
const FOLDERS = ['src', ...readdirSync('components').map((name) => `components/${name}`)];

const sharedPages = FOLDERS.flatMap((folder) => {
  const files = SUITES.browser.filter((file) => file.startsWith(folder) && !ALONE.includes(file));
  return files.length ? together(basename(folder), files) : [];
});

export default {
  files: [...sharedPages, ...ALONE],
  testsFinishTimeout: 600_000,
  nodeResolve: { exportConditions: ['default'] },
  // Focus and touch belong to one page at a time.
  concurrency: 1,
  browsers: [
    playwrightLauncher({
      launchOptions: { ...launchOptions(), executablePath: testBrowser() },
      createBrowserContext: ({ browser }) => browser.newContext({ hasTouch: true }),
    }),
  ],
  plugins: [
    bundlePlugin(
      'papaparse',
      'jschardet',
      'sql.js/dist/sql-wasm-browser.js',
      '@sinonjs/fake-timers',
    ),
    esbuildPlugin({ ts: true, tsconfig: 'tsconfig.json' }),
    touchPlugin(),
  ],
  middleware: [reply, library],
  hostname: '127.0.0.1',
  testFramework: { config: { timeout: 15_000 } },
};
