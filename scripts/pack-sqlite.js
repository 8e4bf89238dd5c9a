// Writes the WebAssembly of sql.js as a module, which src/import/anki/sqlite.ts imports.
// It fits only the JavaScript of the same version, which is why package.json names an exact one.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { deflateSync } from 'node:zlib';

const FOLDER = 'src/import/anki/compiled';

const wasm = createRequire(import.meta.url).resolve('sql.js/dist/sql-wasm-browser.wasm');
const packed = deflateSync(readFileSync(wasm), { level: 9 }).toString('base64');
mkdirSync(FOLDER, { recursive: true });
// The type keeps the text out of the declarations.
writeFileSync(`${FOLDER}/wasm.ts`, `export const PACKED_WASM: string = '${packed}';\n`);
