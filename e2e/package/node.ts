import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { launch } from '../../scripts/processes.js';
import { GAMES } from '../games.js';
import { installed, project } from './installed.js';
import { run } from './project.js';

const read = (file) => JSON.parse(readFileSync(join(installed, file), 'utf8'));

test('Node imports every entry, and the rules deal there', async () => {
  const entries = Object.keys(read('package.json').exports).filter((one) => !/json|\*/.test(one));
  assert.ok(GAMES.every(({ tag }) => entries.includes(`./${tag}`)));
  writeFileSync(
    join(project, 'headless.js'),
    `${entries.map((entry) => `import 'flipdeck${entry.slice(1)}';`).join('\n')}
    import { parseDeck, seeded } from 'flipdeck/deck';
    import { memory } from 'flipdeck/rules';

    const deck = parseDeck({ cards: [{ face: 'a' }, { face: 'b' }] });
    console.log(memory.view(memory.setup([deck], {}, seeded('x')), 0).cards.length);`,
  );
  assert.equal(await run('node headless.js', project), '4\n');
});

test('Node finds a picture for a word', async () => {
  writeFileSync(
    join(project, 'suggest.js'),
    `import { suggest } from 'flipdeck/pictures';
    const [{ emoji, sure }] = await suggest('die Banane, -n', 'de');
    console.log(emoji, sure);`,
  );
  assert.equal(await run('node suggest.js', project), '🍌 true\n');
});

test('the manifest names files that were installed', () => {
  const paths = read('custom-elements.json').modules.map(({ path }) => path);
  assert.ok(paths.length > 0);
  assert.deepEqual(
    paths.filter((path) => !existsSync(join(installed, path))),
    [],
  );
});

test('the command serves the app and the embeds, without a Redis client', async (t) => {
  assert.ok(!existsSync(join(project, 'node_modules/redis')));
  assert.match(await run('npm exec --no -- flipdeck --help', project), /^Usage: flipdeck serve/);
  // On Windows the command is a batch file, whose end would leave the server running.
  const script = join(installed, read('package.json').bin.flipdeck);
  const args = [script, 'serve', '--data', join(project, 'data')];
  const server = await launch(process.execPath, args, /^Flipdeck/);
  t.after(() => server.stop());
  const get = (path) => fetch(`http://127.0.0.1:${server.port}/${path}`, { method: 'HEAD' });
  assert.equal((await get('')).status, 200);
  for (const tag of [...GAMES.map(({ tag }) => tag), 'memory-race']) {
    const { status, headers } = await get(`embed/${tag}.js`);
    assert.deepEqual([status, headers.get('access-control-allow-origin')], [200, '*']);
  }
});
