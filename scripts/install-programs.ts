import { spawnSync } from 'node:child_process';
import { findBrowser } from './browser.js';
import { hasRedis } from './processes.js';

const run = (command: string) =>
  spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });

if (!findBrowser() && process.getuid?.() === 0) {
  run('apt-get update -qq && apt-get install -qqy chromium fonts-noto-color-emoji fonts-noto-cjk');
}
if (!hasRedis() && process.getuid?.() === 0) {
  run('apt-get update -qq && apt-get install -qqy redis-server');
}
if (!hasRedis()) console.warn('There is no redis-server, so the tests of --redis will be skipped.');
if (!findBrowser()) run('playwright-core install --no-shell chromium');
if (!findBrowser()) {
  console.error('No browser could be installed. Set CHROME_PATH to a Chromium or Chrome.');
  process.exitCode = 1;
}
