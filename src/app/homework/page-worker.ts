// The service worker of short links. It stores nothing, and gives out what `page-copy.ts` has kept.
import { openHomeworkCache, PATIENCE } from './cache.js';

/** The types of a service worker cannot be loaded beside the DOM's, so this is what is used of them. */
declare const self: {
  clients: { claim(): Promise<void> };
  addEventListener(
    type: 'activate' | 'fetch',
    listener: (event: {
      request: Request;
      respondWith(response: Promise<Response>): void;
      waitUntil(work: Promise<unknown>): void;
    }) => void,
  ): void;
};

/** The server's answer, or the copy while the server is away or slow. */
async function answer(request: Request): Promise<Response> {
  const fetching = fetch(request).catch(() => Response.error());
  const cache = await openHomeworkCache().catch(() => undefined);
  const copy = await cache?.match(request.url, { ignoreVary: true, ignoreSearch: true });
  if (!copy) return fetching;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE, Response.error()));
  const response = await Promise.race([fetching, late]);
  return response.type === 'error' || response.status >= 500 ? copy : response;
}

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});
