import assert from 'node:assert/strict';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { get } from 'node:https';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { freePort, start } from '../../scripts/processes.js';
import { unpacked } from '../../scripts/programs.js';
import { KEY, until } from '../room-client.js';
import { scratchFolder } from '../scratch.js';

export const CADDY = unpacked('caddy', 'usr/bin/caddy');

/** A file of `deploy`, with the test's names, ports and folders in place of a real machine's. */
function adapted(file, changes) {
  return Object.entries(changes).reduce(
    (content, [real, own]) => {
      assert.ok(content.includes(real), `${file} has no ${real}`);
      return content.replaceAll(real, own);
    },
    readFileSync(join('deploy', file), 'utf8'),
  );
}

/** Lays out what the manual installs under a scratch folder. Gives the service file, and what runs it. */
export async function installService() {
  const [root, port] = [scratchFolder(), await freePort()];
  const paths = ['/opt/flipdeck', '/var/lib/flipdeck', '/etc/flipdeck.env'];
  const unit = adapted('flipdeck.service', {
    4173: port,
    ...Object.fromEntries(paths.map((path) => [path, root + path])),
  });
  const setting = (name) => new RegExp(`^${name}=(.*)`, 'm').exec(unit)[1];
  const [link, environment] = [`${root}/opt/flipdeck/node_modules/.bin/flipdeck`, root + paths[2]];
  const { bin } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const folder of [dirname(link), dirname(environment)])
    mkdirSync(folder, { recursive: true });
  mkdirSync(`${root}/var/lib/${setting('StateDirectory')}`, { recursive: true });
  chmodSync(bin.flipdeck, 0o755);
  symlinkSync(resolve(bin.flipdeck), link);
  writeFileSync(environment, `FLIPDECK_KEY=${KEY}`);
  const file = join(root, 'flipdeck.service');
  writeFileSync(file, unit);

  const env = Object.fromEntries([readFileSync(setting('EnvironmentFile'), 'utf8').split('=')]);
  const run = () => start(setting('ExecStart').split(' '), port, /^Flipdeck is at/, env);
  return { file, port, run, state: `${root}/var/lib/${setting('StateDirectory')}` };
}

/** Runs the Caddyfile on loopback, with certificates of its own, beside a static host of the app. */
export async function launchProxy(upstream) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const hostOf = (name) => `${name}.localhost:${port}`;
  const isolation = [
    ...['admin off', 'local_certs', 'skip_install_trust', 'ocsp_stapling off'],
    ...['auto_https disable_redirects', 'default_bind 127.0.0.1', `https_port ${port}`],
  ];
  const shipped = adapted('Caddyfile', {
    4173: upstream,
    'flipdeck.example.org': hostOf('flipdeck'),
    'school.example.org': hostOf('school'),
  });
  const config = join(folder, 'Caddyfile');
  writeFileSync(
    config,
    `${shipped.replace(/^{/, `{\n${isolation.join('\n')}`)}
    ${hostOf('static')} {
      root * "${resolve('dist/app')}"
      file_server
    }`,
  );
  const env = { HOME: folder, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
  const caddy = await start([CADDY, 'run', '--config', config], port, /serving initial/, env);

  const authority = join(folder, 'caddy/pki/authorities/local/root.crt');
  /** A request that trusts Caddy's own authority alone. */
  const request = (address, headers) =>
    new Promise((done, fail) => {
      const { host, hostname: servername, pathname, search } = new URL(address);
      const target = { host: '127.0.0.1', port, servername, path: pathname + search, agent: false };
      get(
        { ...target, ca: readFileSync(authority), headers: { host, ...headers } },
        async (answer) =>
          done({ status: answer.statusCode, headers: answer.headers, body: await text(answer) }),
      ).on('error', fail);
    });
  const [own, subPath, app] = ['flipdeck', 'school', 'static'].map(
    (name) => `https://${hostOf(name)}/`,
  );
  const isCertified = () =>
    until(
      () =>
        existsSync(authority) &&
        Promise.all([own, subPath, app].map((one) => request(one))).catch(() => false),
    );
  return { ...caddy, request, isCertified, own, subPath: `${subPath}flipdeck/`, app };
}
