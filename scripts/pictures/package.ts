import { writeFileSync } from 'node:fs';
import { fileNameOf } from '../../src/pictures/file-name.js';
import { LIBRARY } from './library.js';

// Follows `tsc`, and has the package's modules find the embeds' pictures in a way that bundlers see.
const FOLDER = 'dist/lib/src/pictures';

// Without the query, Vite would put most of the library into the table itself.
const rows = Array.from(LIBRARY.keys(), fileNameOf).map(
  (file) => `  '${file}': new URL('../../../embed/emoji/${file}?no-inline', import.meta.url),\n`,
);
writeFileSync(`${FOLDER}/files.js`, `export const files = {\n${rows.join('')}};\n`);
writeFileSync(
  `${FOLDER}/locate-picture.js`,
  "export { locate } from './locate-picture.package.js';\n",
);
