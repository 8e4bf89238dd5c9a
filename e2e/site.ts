import { once } from 'node:events';
import { createServer } from 'node:http';
import { after, afterEach } from 'node:test';
import assert from 'node:assert/strict';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { launchOptions, testBrowser } from '../scripts/browser.js';
import { launchFlipdeck } from '../scripts/processes.js';
import { scratchFolder } from './scratch.js';

export { scratchFolder };

/** A name for the loopback address that the browser does not count as secure. */
export const HOME_NETWORK = 'home.test';

const options = launchOptions();
options.args.push(`--host-resolver-rules=MAP ${HOME_NETWORK} 127.0.0.1`);
// The tests' microphone plays a tone. The headless shell has no other way to allow it.
options.args.push('--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream');
// An `await` here would let the tests of files that share this process begin before all are known.
const launching = chromium.launch({ ...options, executablePath: testBrowser() });
after(async () => (await launching).close());

const cleanUps = [];
const errors = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  assert.deepEqual(errors.splice(0), []);
});

export const afterTest = (cleanUp) => cleanUps.push(cleanUp);

/** Serves `site.folder` under a sub-path, and `site.pages` beside it. */
export async function serve(folder = 'dist/app') {
  const server = createServer((request, response) => {
    site.requests.push(request.url);
    response.setHeader('access-control-allow-origin', '*');
    const page = site.pages[request.url];
    if (page) return response.setHeader('content-type', 'text/html; charset=utf-8').end(page);
    if (!request.url.startsWith('/some/path/')) return response.writeHead(404).end();
    request.url = request.url.slice('/some/path'.length);
    sirv(site.folder, { dev: true })(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const stop = () => server.close().closeAllConnections();
  const site = { folder, pages: {}, requests: [], origin, url: `${origin}/some/path/`, stop };
  afterTest(stop);
  return site;
}

/** Runs the built `flipdeck serve` on an empty folder, until the test ends. */
export async function startServer() {
  const server = await launchFlipdeck(['--data', scratchFolder()]);
  afterTest(() => server.stop());
  return server;
}

/** Storing the whole app takes seconds, so only the tests that are about that do it. */
export const INSTALLING = { serviceWorkers: 'allow' };

/** On a busy machine, its hundreds of files take longer than any other wait. */
export const INSTALL_TIMEOUT = 60_000;

/** A browser profile of its own. Any uncaught error in its pages fails the test. */
export async function phone(settings = {}, profileFolder) {
  const device = {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    locale: 'en-GB',
    serviceWorkers: 'block',
    ...settings,
  };
  const context = await (profileFolder
    ? chromium.launchPersistentContext(profileFolder, { ...options, ...device })
    : (await launching).newContext(device));
  context.setDefaultTimeout(15_000);
  context.on('weberror', (error) => errors.push(error.error().message));
  afterTest(() => context.close());
  return context;
}

export async function visit(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** Resolves once the service worker has stored the whole app and serves this page. */
export const installed = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, {
    // By default it asks in every frame, and so has them drawn.
    polling: 100,
    timeout: INSTALL_TIMEOUT,
  });

/** Opens an address in a profile that has never seen the app, and records its requests. */
export async function stranger(url, settings) {
  const context = await phone(settings);
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  return Object.assign(await visit(context, url), { requested: requests });
}

export async function hosted(markup) {
  const site = await serve();
  site.pages['/'] = `<!doctype html><meta name="viewport" content="width=device-width">${markup}`;
  return stranger(site.origin);
}

/** Keeps these requests waiting, until the function that it resolves to is called. */
export async function holdBack(page, pattern) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => held.then(() => route.continue()));
  return release;
}
