import { minify } from 'terser';
import type { Plugin } from 'vite';

/** Nearly all of the entry runs at once, so V8 should compile it off the main thread as it arrives. */
const COMPILE_EAGERLY = '//# allFunctionsCalledOnLoad\n';

/** A second minifier, after the bundler's own, saves the embed another percent. */
export const squeeze = (): Plugin => ({
  name: 'squeeze',
  async generateBundle(_options, bundle) {
    for (const chunk of Object.values(bundle)) {
      if (chunk.type !== 'chunk' || !chunk.isEntry) continue;
      const { code } = await minify(chunk.code, {
        module: true,
        ecma: 2020,
        // Lit's private names, which nothing outside the one chunk that holds Lit uses.
        mangle: { properties: { regex: /^_\$[A-Z]/ } },
        compress: { passes: 3 },
      });
      chunk.code = COMPILE_EAGERLY + (code ?? chunk.code);
    }
  },
});
