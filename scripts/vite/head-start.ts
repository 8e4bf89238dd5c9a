import type { HtmlTagDescriptor, Plugin } from 'vite';

/**
 * Has the app's page fetch these chunks at once, since its first screen would wait for them. One that
 * is an entry also runs as it arrives: Vite would merge a second script of the page into the first.
 */
export const headStart = (...names: string[]): Plugin => ({
  name: 'head-start',
  transformIndexHtml: (_html, { path, bundle = {} }) =>
    Object.values(bundle).flatMap((file): HtmlTagDescriptor | [] => {
      if (path !== '/index.html' || file.type !== 'chunk' || !names.includes(file.name)) return [];
      const address = `./${file.fileName}`;
      const [tag, attrs] = file.isEntry
        ? ['script', { type: 'module', async: true, src: address }]
        : ['link', { rel: 'modulepreload', href: address }];
      return { tag, attrs: { ...attrs, crossorigin: true }, injectTo: 'head' };
    }),
});
