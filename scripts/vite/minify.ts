import { minify, type CompressOptions } from 'terser';
import type { Plugin } from 'vite';
import { COMPILE_EAGERLY } from './common.js';

/**
 * The letters of short names, the commonest first. Terser would count them in each build, hashes included,
 * so that a change in another file could move an entry's size by 80 bytes.
 */
const LETTERS = 'tesirnaoulhdcpfmgvbwyx_$kASECMPURTONjLqzHDBIWFVJYKGXZQ';

const nameAt = (place: number): string =>
  LETTERS.charAt(place % LETTERS.length) +
  (place < LETTERS.length ? '' : nameAt(Math.floor(place / LETTERS.length) - 1));

/** What an entry exports to its lazy files is named as they call it, so that no list of new names is needed. */
function exportedNamesIn(code: string) {
  const renamed = code.slice(code.lastIndexOf('export{')).matchAll(/([\w$]+) as ([\w$]{1,2})[,}]/g);
  return Object.fromEntries(Array.from(renamed, ([, own = '', name]) => [`$${own}`, name]));
}

/** Terser takes about 2% off the bundler's output. It is slow, so it gets only what pages wait for. */
export const minifyEntries = (more?: CompressOptions): Plugin => ({
  name: 'minify-entries',
  async generateBundle(_options, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'chunk' || !file.isEntry) continue;
      const { code = '' } = await minify(file.code, {
        module: true,
        ecma: 2020,
        compress: { passes: 3, lhs_constants: false, ...more },
        mangle: { nth_identifier: { get: nameAt } },
        nameCache: { vars: { props: exportedNamesIn(file.code) } },
        format: { preamble: COMPILE_EAGERLY.trim() },
      });
      file.code = code;
    }
  },
});
