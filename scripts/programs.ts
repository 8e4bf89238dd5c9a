import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

/** The path of the first of these programs that is on the `PATH`. Windows lists their endings in `PATHEXT`. */
export function findProgram(...names: string[]): string | undefined {
  const { PATH = '', PATHEXT = '' } = process.env;
  return names
    .flatMap((name) => PATHEXT.split(';').map((ending) => name + ending))
    .flatMap((file) => PATH.split(delimiter).map((folder) => join(folder, file)))
    .find(existsSync);
}

export function run(command: string, cwd?: string): boolean {
  // With `SYSTEMD_OFFLINE`, installing a package starts none of its services.
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive', SYSTEMD_OFFLINE: '1' };
  return spawnSync(command, { shell: true, stdio: 'inherit', env, cwd }).status === 0;
}

const isRoot = process.getuid?.() === 0;

/** Installs Debian's packages, which only root can. */
export function installPackages(names: string): void {
  if (isRoot) run(`apt-get update -qq && apt-get install -qqy ${names}`);
}

/** Where a file of an unpacked package is. */
export const unpacked = (group: string, path = ''): string =>
  resolve('node_modules/.cache/programs', group, path);

/** Puts the files of Debian's packages in a folder. Installed, these would set up a web server. */
export function unpackPackages(group: string, names: string): void {
  if (existsSync(unpacked(group)) || !findProgram('apt-get')) return;
  const scratch = unpacked(`${group}-download`);
  mkdirSync(scratch, { recursive: true });
  const steps = [
    ...(isRoot ? ['apt-get update -qq'] : []),
    `apt-get download -qq ${names}`,
    'for file in *.deb; do dpkg -x "$file" files || exit 1; done',
  ];
  if (run(steps.join(' && '), scratch)) renameSync(join(scratch, 'files'), unpacked(group));
  rmSync(scratch, { recursive: true });
}
