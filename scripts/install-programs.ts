// Installs the programs that the tests need. `--engines` adds Firefox and WebKit, and `--servers` those of the long tests.
import { findBrowser, findFirefox, findWebKit } from './browser.js';
import { hasPhp, hasRedis } from './processes.js';
import { findProgram, installPackages, run, unpackPackages } from './programs.js';

if (!findBrowser())
  installPackages('chromium chromium-headless-shell fonts-noto-color-emoji fonts-noto-cjk');
if (!findBrowser()) run('playwright-core install --no-shell chromium');
if (!findBrowser()) {
  console.error('No browser could be installed. Set CHROME_PATH to a Chromium or Chrome.');
  process.exitCode = 1;
}

if (process.argv.includes('--engines')) {
  if (!findFirefox()) installPackages('firefox-esr');
  if (!findWebKit()) installPackages('webkit2gtk-driver xvfb xauth');
}

if (process.argv.includes('--servers')) {
  const install = (names: string) => installPackages(`--no-install-recommends ${names}`);
  if (!hasRedis()) install('redis-server');
  if (!hasPhp()) install('php-cli php-gd php-mysql php-xml php-zip');
  if (!findProgram('mariadbd')) install('mariadb-server-core');
  if (!findProgram('systemd-analyze')) install('systemd');
  unpackPackages('caddy', 'caddy');
  unpackPackages(
    'wordpress',
    'wordpress wordpress-theme-twentytwentythree libjs-cropper libjs-underscore php-getid3',
  );
}
