import { mkdirSync, readFileSync } from 'node:fs';

/** Makes the folder for the examples of the package's version, such as `e2e/stored/0.4`. */
export function examplesFolder() {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const folder = `e2e/stored/${version.replace(/\.\d+$/, '')}`;
  mkdirSync(folder, { recursive: true });
  return folder;
}
