import type { Plugin } from 'vite';

/** Has the pages fetch these lazy chunks at once, since a first screen would wait for them. */
export const preload = (...names: string[]): Plugin => ({
  name: 'preload',
  transformIndexHtml: (_html, { bundle = {} }) =>
    Object.values(bundle)
      .filter((file) => file.type === 'chunk' && names.includes(file.name))
      .map(({ fileName }) => ({
        tag: 'link',
        attrs: { rel: 'modulepreload', crossorigin: true, href: `./${fileName}` },
        injectTo: 'head',
      })),
});
