import type { Alias, Plugin } from 'vite';
import { drawingAt, drawings } from '../pictures/library.js';

/** Writes the picture library beside the embeds. */
export const library = (): Plugin => ({
  name: 'library',
  // The first of the builds into that folder.
  applyToEnvironment: ({ name }) => name === 'client',
  generateBundle() {
    for (const [file, source] of drawings())
      this.emitFile({ type: 'asset', fileName: `emoji/${file}`, source });
  },
});

export const serveLibrary = (): Plugin => ({
  name: 'serve-library',
  configureServer({ middlewares }) {
    middlewares.use(({ url = '' }, response, next) => {
      const drawing = url.includes('/emoji/') && drawingAt(url);
      if (drawing) response.setHeader('content-type', 'image/svg+xml').end(drawing);
      else next();
    });
  },
});

/** Has a build look for the library's files in its own way. */
export const locateAs = (build: 'app' | 'standalone'): Alias => ({
  find: './locate-picture.js',
  replacement: `./locate-picture.${build}.js`,
});
