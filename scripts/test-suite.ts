// Runs one of the suites under node:test. Further arguments go to Node.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SUITES } from './test-files.js';

const folder = mkdtempSync(join(tmpdir(), 'flipdeck-'));

/** Deals files out to a few modules that import them, since each process and browser takes seconds to start. */
function share(files: string[], processes: number): string[] {
  return Array.from({ length: processes }, (_, turn) => {
    const module = join(folder, `share-${turn + 1}.mjs`);
    const imports = files
      .filter((_, index) => index % processes === turn)
      .map((file) => `import ${JSON.stringify(pathToFileURL(file))};`);
    writeFileSync(module, imports.join('\n'));
    return module;
  });
}

const ARGUMENTS: Partial<Record<string, () => string[]>> = {
  node: () => share(SUITES.node, 1),
  smoke: () => share(SUITES.smoke, 1),
  e2e: () => ['--test-concurrency=3', ...share(SUITES.e2e, 3)],
  long: () => ['--test-concurrency=2', ...SUITES.long],
  engines: () => ['--test-concurrency=1', ...SUITES.engines],
};

try {
  const [suite = '', ...flags] = process.argv.slice(2);
  const files = ARGUMENTS[suite]?.();
  if (!files) throw new Error(`Name one of the suites: ${Object.keys(ARGUMENTS).join(', ')}.`);
  const command = ['--import=tsx', '--test', '--test-reporter=spec', ...flags, ...files];
  process.exitCode = spawnSync(process.execPath, command, { stdio: 'inherit' }).status ?? 1;
} finally {
  rmSync(folder, { recursive: true });
}
