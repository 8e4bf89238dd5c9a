import { SCOPE } from '../offline/scope.js';
import { openHomeworkCache } from './cache.js';

const PAGE = location.origin + location.pathname;

/** Keeps a short link's page and each file that it uses, so that it opens without its server. */
export async function keepPage(): Promise<void> {
  // The game's own downloads come first.
  if (document.readyState !== 'complete')
    await new Promise((resolve) => addEventListener('load', resolve));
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
