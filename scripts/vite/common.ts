import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import type { BuildEnvironmentOptions, UserConfig } from 'vite';

/** Nearly all of such a script runs at once, so V8 should compile it off the main thread as it arrives. */
export const COMPILE_EAGERLY = '//# allFunctionsCalledOnLoad\n';

/** The parts that play in a room or a race, for builds that leave them out. */
export const ROOMS = /(room\/online|race\/racing)\.js$/;

export const BUILD_DEFAULTS = { target: 'es2022', reportCompressedSize: false };

export const templates = () =>
  minifyTemplates({ exclude: 'node_modules/**', include: '**/*.ts', failOnError: true });

/** Several builds into one folder, which the first empties. They run in this order. */
export const buildsInto = (
  outDir: string,
  builds: Record<string, BuildEnvironmentOptions>,
): UserConfig => ({
  publicDir: false,
  environments: Object.fromEntries(
    Object.entries(builds).map(([name, build], index) => [
      // Vite always builds an environment named `client`, and allows no hyphen in a name.
      index ? name.replaceAll('-', '_') : 'client',
      { consumer: 'client', build: { ...BUILD_DEFAULTS, outDir, emptyOutDir: !index, ...build } },
    ]),
  ),
});
