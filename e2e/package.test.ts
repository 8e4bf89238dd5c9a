import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { launch } from '../scripts/processes.js';
import { play, sees } from './player.js';
import { phone, scratchFolder, serve, visit } from './site.js';

const run = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

const PAGE = `
  import 'flipdeck/memory-game';
  import type { DeckInput } from 'flipdeck';

  const deck: DeckInput = { cards: [{ face: 'Hund', match: 'dog' }, { face: 'Katze', match: 'cat' }] };
  const game = document.createElement('memory-game');
  game.deck = deck;
  game.addEventListener('memory-end', ({ detail }) => (document.title = detail.moves.toFixed()));
  // @ts-expect-error The types are real.
  export const wrong = () => (game.pairs = 'many');
  document.body.append(game);
`;

const HEADLESS = `
  import 'flipdeck';
  import 'flipdeck/memory-game';
  import 'flipdeck/picture-puzzle';
  import { parseDeck, seeded } from 'flipdeck/deck';
  import { memory } from 'flipdeck/rules';

  const state = memory.setup([parseDeck({ cards: [{ face: 'a' }, { face: 'b' }] })], {}, seeded('x'));
  console.log(memory.view(state, 0).cards.length);
`;

/** Installs the package in a project of its own, and uses it in every way that the docs name. */
async function useFrom(source) {
  const project = scratchFolder();
  const write = (file, text) => writeFileSync(join(project, file), text);
  write('package.json', '{ "type": "module" }');
  run(`npm install --prefer-offline --no-audit --no-fund "${source}"`, project);

  const installed = join(project, 'node_modules/flipdeck');
  const { modules } = JSON.parse(readFileSync(join(installed, 'custom-elements.json'), 'utf8'));
  assert.ok(modules.length > 0 && modules.every(({ path }) => existsSync(join(installed, path))));
  assert.ok(existsSync(join(installed, 'dist/embed/memory-game.js')));

  write('headless.js', HEADLESS);
  assert.equal(run('node headless.js', project).trim(), '4');

  assert.ok(!existsSync(join(project, 'node_modules/redis')));
  const command = join(project, 'node_modules/.bin/flipdeck');
  const server = await launch(command, ['serve', '--data', join(project, 'data')], /^Flipdeck/);
  const { status } = await fetch(`http://127.0.0.1:${server.port}/`).finally(() => server.stop());
  assert.equal(status, 200);

  write('page.ts', PAGE);
  const tsc = resolve('node_modules/typescript/bin/tsc');
  run(`node "${tsc}" --noEmit --strict --module nodenext --target es2022 page.ts`, project);

  write('index.html', '<!doctype html><script type="module" src="page.ts"></script>');
  await build({ root: project, base: './', configFile: false, logLevel: 'silent' });
  const page = await visit(await phone(), (await serve(join(project, 'dist'))).url);
  const { moves } = await play(page);
  await sees(page, 'Score');
  assert.equal(await page.title(), String(moves));
}

/** The files that a commit of the working tree would hold. */
function copyOfSources() {
  const folder = scratchFolder();
  for (const file of run('git ls-files -z --cached --others --exclude-standard').split('\0')) {
    if (existsSync(file)) cpSync(file, join(folder, file));
  }
  return folder;
}

test('the package works from its tarball', async () => {
  // Packing would build again, which the install from a git URL tests.
  const folder = copyOfSources();
  for (const built of ['dist', 'custom-elements.json'])
    cpSync(built, join(folder, built), { recursive: true });
  run('npm pack --ignore-scripts', folder);
  await useFrom(
    join(
      folder,
      readdirSync(folder).find((file) => file.endsWith('.tgz')),
    ),
  );
});

test('the package works from a git URL', async () => {
  const folder = copyOfSources();
  const author = '-c user.name=test -c user.email=test@example.org -c commit.gpgsign=false';
  run(`git init -q && git add -A && git ${author} commit -qm sources`, folder);
  await useFrom(`git+${pathToFileURL(folder).href}`);
});
