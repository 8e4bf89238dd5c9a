// Runs one of the suites under node:test. Further arguments go to Node.
import { spawnSync } from 'node:child_process';
import { SUITES, together } from './test-files.js';

/** Deals a suite's files out to a few processes. */
const share = (suite: keyof typeof SUITES, processes: number) =>
  Array.from({ length: processes }, (_, turn) =>
    together(
      `${suite}-${turn + 1}`,
      SUITES[suite].filter((_, index) => index % processes === turn),
    ),
  );

const ARGUMENTS: Partial<Record<string, () => string[]>> = {
  // The property tests make much short-lived garbage.
  node: () => ['--max-semi-space-size=128', ...share('node', 1)],
  smoke: () => share('smoke', 1),
  e2e: () => ['--test-concurrency=3', ...share('e2e', 3)],
  long: () => ['--test-concurrency=2', ...SUITES.long],
  engines: () => ['--test-concurrency=1', ...SUITES.engines],
};

const [suite = '', ...flags] = process.argv.slice(2);
const files = ARGUMENTS[suite]?.();
if (!files) throw new Error(`Name one of the suites: ${Object.keys(ARGUMENTS).join(', ')}.`);
const command = ['--import=tsx', '--test', '--test-reporter=spec', ...flags, ...files];
process.exitCode = spawnSync(process.execPath, command, { stdio: 'inherit' }).status ?? 1;
