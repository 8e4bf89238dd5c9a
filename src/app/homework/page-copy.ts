import { SCOPE } from '../offline/scope.js';
import { openHomeworkCache } from './cache.js';

/** Milliseconds in which the game has the network and the processor to itself. */
const HEAD_START = 1_000;

const PAGE = location.origin + location.pathname;

/** Keeps a short link's page and each file that it uses, so that it opens without its server. */
export async function keepPage(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, HEAD_START));
  const cache = await openHomeworkCache();
  const asked = new Set<string>();
  function keep(url: string) {
    if (asked.has(url)) return;
    asked.add(url);
    cache.add(url).catch(() => undefined);
  }
  keep(PAGE);
  new PerformanceObserver((entries) => {
    for (const { name } of entries.getEntries()) if (name.startsWith(`${SCOPE}embed/`)) keep(name);
  }).observe({ type: 'resource', buffered: true });
  await navigator.serviceWorker.register('d/worker.js');
}

export const dropPage = async (): Promise<unknown> => (await openHomeworkCache()).delete(PAGE);
