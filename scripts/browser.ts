import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** The path of a Chromium or Chrome on this machine. `CHROME_PATH` comes first. */
export function findBrowser(): string | undefined {
  const { CHROME_PATH = '', PATH = '' } = process.env;
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((dir) => join(dir, name)));
  return [CHROME_PATH, ...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

const NEEDLESS_FEATURES = [
  // Each window would load two pages for its address bar, which doubles the time of a short test.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'PreloadTopChromeWebUI'],
  // This list takes the place of Playwright's, and so repeats what it must of that.
  ...[
    'AimEnabled',
    'HttpsFirstBalancedModeAutoEnable',
    'HttpsUpgrades',
    'LensOverlay',
    'MediaRouter',
  ],
  ...['NetworkTimeServiceQuerying', 'OptimizationHints', 'PreconnectToSearch', 'PaintHolding'],
  ...['DestroyProfileOnBrowserClose', 'SuppressFullscreenFromUnfocusedView'],
];

/** For a browser that talks to nothing but the pages it is given. */
export const launchOptions = (): LaunchOptions => ({
  executablePath: findBrowser(),
  args: [
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    `--disable-features=${NEEDLESS_FEATURES.join()}`,
  ],
});
