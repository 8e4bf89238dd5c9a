import { minify } from 'terser';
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

/** Terser takes about 1% off the bundler's output. It is slow, so it gets only what every page loads. */
export const minifyEntries = (): Plugin => ({
  name: 'minify-entries',
  async generateBundle(_options, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'chunk' || !file.isEntry) continue;
      const { code = '' } = await minify(file.code, {
        module: true,
        ecma: 2020,
        compress: { passes: 3, lhs_constants: false },
        mangle: { nth_identifier: { get: nameAt } },
        format: { preamble: COMPILE_EAGERLY.trim() },
      });
      file.code = code;
    }
  },
});
