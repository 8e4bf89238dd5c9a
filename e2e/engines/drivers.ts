import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { findBrowser, findFirefox, findWebKit, launchOptions } from '../../scripts/browser.js';
import { freePort } from '../../scripts/processes.js';
import { until } from '../room-client.js';

const WINDOW = { width: 500, height: 844 };

/** WebDriver's codes for them. */
const KEYS = { Tab: '\uE004', ArrowRight: '\uE014' };

/** Beyond Puppeteer's own, which already turn off telemetry and updates. */
const QUIET_FIREFOX = {
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.proxy.type': 0,
  'app.normandy.enabled': false,
  'browser.region.update.enabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
};

async function withPuppeteer(options) {
  const browser = await puppeteer.launch({ defaultViewport: WINDOW, ...options });
  const page = await browser.newPage();
  let frame;
  return {
    version: await browser.version(),
    open(url) {
      frame = undefined;
      return page.goto(url);
    },
    async enterFrame() {
      frame = await (await page.$('iframe')).contentFrame();
    },
    reload: () => page.reload(),
    evaluate: (script, ...values) => (frame ?? page).evaluate(script, ...values),
    async click(x, y, count = 1) {
      for (let done = 0; done < count; done++) await page.mouse.click(x, y);
    },
    async hold(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 4 });
    },
    release: () => page.mouse.up(),
    key: (name) => page.keyboard.press(name),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** Puppeteer cannot drive WebKit, whose driver speaks classic WebDriver. */
async function webKit() {
  const binary = findWebKit();
  assert.ok(binary, 'WebKit needs Linux, and the packages webkit2gtk-driver, xvfb and xauth.');
  const port = await freePort();
  // In a group of its own, so that the screen, the driver and the browser end together.
  const group = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    // With no graphics card, WebKit's threads that paint through OpenGL can crash in the driver.
    env: { ...process.env, WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' },
  });
  async function stop() {
    process.kill(-group.pid);
    await once(group, 'exit');
  }
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => stop().finally(() => process.exit(1)));
  async function send(path, body, method = body ? 'POST' : 'GET') {
    const url = `http://127.0.0.1:${port}/${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  }
  async function begin() {
    await until(() => send('status').catch(() => false));
    const alwaysMatch = { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } };
    const session = await send('session', { capabilities: { alwaysMatch } });
    await send(`session/${session.sessionId}/window/rect`, { x: 0, y: 0, ...WINDOW });
    return session;
  }
  const { sessionId, capabilities } = await begin().catch(async (error) => {
    await stop();
    throw error;
  });
  const ask = (path, body) => send(`session/${sessionId}/${path}`, body);
  const act = (type, ...actions) => ask('actions', { actions: [{ type, id: type, actions }] });
  const moveTo = ([x, y]) => ({ type: 'pointerMove', x, y });
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    open: (url) => ask('url', { url }),
    enterFrame: () => ask('frame', { id: 0 }),
    reload: () => ask('refresh', {}),
    evaluate: (script, ...args) =>
      ask('execute/sync', { script: `return (${script})(...arguments)`, args }),
    click: (x, y, count = 1) =>
      act('pointer', moveTo([x, y]), ...Array(count).fill([down, up]).flat()),
    hold: (from, to) => act('pointer', moveTo(from), down, moveTo(to)),
    release: () => act('pointer', up),
    key: (name) => act('key', ...['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[name] }))),
    screenshot: async () => Buffer.from(await ask('screenshot'), 'base64'),
    close: () => send(`session/${sessionId}`, undefined, 'DELETE').finally(stop),
  };
}

/** Each starts a browser with a fresh profile, and resolves to the same few commands. */
export const DRIVERS = {
  // As in Playwright, and so in the other tests, there is no sandbox, which root cannot have.
  chromium: () =>
    withPuppeteer({
      executablePath: findBrowser(),
      args: [...launchOptions().args, '--no-sandbox'],
      // Scroll bars take room from a page, as they do on a desktop.
      ignoreDefaultArgs: ['--hide-scrollbars'],
    }),
  firefox() {
    const executablePath = findFirefox();
    assert.ok(executablePath, 'There is no Firefox. Set FIREFOX_PATH to one.');
    return withPuppeteer({ browser: 'firefox', executablePath, extraPrefsFirefox: QUIET_FIREFOX });
  },
  webkit: webKit,
};
