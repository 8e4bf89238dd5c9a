// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- the library build finds its files only by following imports
/// <reference path="./sql-js.d.ts" />
import type { Database, SqlJsStatic } from 'sql.js';
import initSqlJs from 'sql.js/dist/sql-wasm-browser.js';
import { Problem } from '../../deck/problem.js';
import { PACKED_WASM } from './compiled/wasm.js';

let started: Promise<SqlJsStatic> | undefined;

/** The WebAssembly is in a module, so that it goes wherever a script may: no fetch, and any bundler. */
async function start(name: string): Promise<SqlJsStatic> {
  const packed = Uint8Array.from(atob(PACKED_WASM), (byte) => byte.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate'));
  const wasmBinary = await new Response(unpacked).arrayBuffer();
  try {
    // Tried with an empty module first, since sql.js would write its failure to the console.
    await WebAssembly.compile(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
  } catch {
    started = undefined;
    throw new Problem('needsWasm', name);
  }
  return initSqlJs({ wasmBinary });
}

/** Rejects with a `Problem` if the page may not run SQLite. The caller closes the database. */
export async function openDatabase(file: Blob, name: string): Promise<Database> {
  const [{ Database }, bytes] = await Promise.all([(started ??= start(name)), file.arrayBuffer()]);
  return new Database(new Uint8Array(bytes));
}
