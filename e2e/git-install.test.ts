import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { pack, projectWith, run } from './package/project.js';
import { scratchFolder } from './scratch.js';

test('an install from a git URL builds the very files of the tarball', async () => {
  // The files that a commit of the working tree would hold.
  const sources = scratchFolder();
  const listed = await run('git ls-files -z --cached --others --exclude-standard');
  for (const file of listed.split('\0').filter(existsSync)) cpSync(file, join(sources, file));
  const author = '-c user.name=test -c user.email=test@example.org -c commit.gpgsign=false';
  await run(`git init -q && git add -A && git ${author} commit -qm sources`, sources);

  const project = await projectWith(`git+${pathToFileURL(sources).href}`);
  const { files } = await pack('--dry-run');
  const paths = files.map(({ path }) => path);
  const differs = (path) => {
    const copy = join(project, 'node_modules/flipdeck', path);
    return !existsSync(copy) || !readFileSync(copy).equals(readFileSync(path));
  };
  assert.ok(paths.includes('dist/app/index.html'));
  assert.deepEqual(paths.filter(differs), []);
  assert.ok(existsSync(join(project, 'node_modules/.bin/flipdeck')));
});
