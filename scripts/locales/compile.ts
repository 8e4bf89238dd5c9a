import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { withPictureNames } from '../pictures/catalogue.js';
import { readCatalogues } from './catalogues.js';
import { modulesOf } from './modules.js';

const NOTICE = '// Compiled from the catalogues by `npm run build:locales`. Edit those instead.';

/** Compiles a folder's catalogues into its `compiled`. A file that is up to date is left alone. */
export function compileCatalogues(folder = 'src/locales'): void {
  const { english, others } = readCatalogues(folder);
  const compiled = join(folder, 'compiled');
  const current = new Set<string>();
  for (const [path, code] of modulesOf(withPictureNames(english), others.map(withPictureNames))) {
    const [file, text] = [join(compiled, path), `${NOTICE}\n${code}\n`];
    current.add(file).add(dirname(file));
    if (existsSync(file) && readFileSync(file, 'utf8') === text) continue;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  for (const path of readdirSync(compiled, { recursive: true, encoding: 'utf8' })) {
    const file = join(compiled, path);
    if (!current.has(file)) rmSync(file, { recursive: true, force: true });
  }
}
