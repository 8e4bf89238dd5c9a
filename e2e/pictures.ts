import { until } from './room-client.js';

/** Once they have loaded, where the images in a part of a page come from: a file's name, or `data`. */
export const sourcesIn = (scope) =>
  until(() =>
    scope.locator('img').evaluateAll((images) => {
      if (!images.length || !images.every(({ naturalWidth }) => naturalWidth)) return undefined;
      const names = images.map(({ src }) =>
        src.startsWith('data:')
          ? decodeURIComponent(src).replace(/.*<text.*>(.+)<\/text>.*|.*/s, 'data$1')
          : src.replace(/.*\/(\w+)[\w-]*\.svg.*/, '$1'),
      );
      return [...new Set(names)].sort();
    }),
  );

/** The paths of the optional files that the service worker has kept. */
export const keptFiles = (page) =>
  page.evaluate(async () => {
    const { scope } = await navigator.serviceWorker.ready;
    const requests = await (await caches.open(`flipdeck-kept-${scope}`)).keys();
    return requests.map(({ url }) => url.replace(scope, '').replace(/\?.*/, '')).sort();
  });
