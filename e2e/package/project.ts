import { exec } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { scratchFolder } from '../scratch.js';

/** Resolves to what a command printed. A failure's message has that too. */
export const run = (command, cwd) =>
  promisify(exec)(command, { cwd }).then(
    ({ stdout }) => stdout,
    (error) => Promise.reject(new Error(error.message + error.stdout)),
  );

/** Packs the build at hand. */
export const pack = async (flags) =>
  JSON.parse(await run(`npm pack --json --ignore-scripts ${flags}`))[0];

/** Makes a project outside the checkout, and installs the package in it. */
export async function projectWith(source) {
  const project = scratchFolder();
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  await run(`npm install --prefer-offline --no-audit --no-fund "${source}"`, project);
  return project;
}

/** Gives a project these packages, at the versions of the checkout's lock file. */
export function lend(project, names) {
  mkdirSync(join(project, 'node_modules/@types'), { recursive: true });
  for (const name of names)
    symlinkSync(resolve('node_modules', name), join(project, 'node_modules', name), 'junction');
}
