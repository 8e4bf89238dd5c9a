import { minify } from 'terser';
import type { Plugin } from 'vite';
import { COMPILE_EAGERLY } from './common.js';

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
        format: { preamble: COMPILE_EAGERLY.trim() },
      });
      file.code = code;
    }
  },
});
