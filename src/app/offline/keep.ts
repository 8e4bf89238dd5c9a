import pLimit from 'p-limit';
import { fileNameOf } from '../../pictures/file-name.js';
import { isOptional, openKept, OPTIONAL_LIST, PICTURES } from './optional.js';
import { HAS_WORKER, SCOPE } from './scope.js';

/** Few enough to leave the network to whatever is on the screen. */
const limit = pLimit(3);
/** The files that have been asked for, and those of them that wait for the network to come back. */
const asked = new Set<string>();
const unreached = new Set<string>();

/** Resolves once the app's own worker serves this page. Until then, the worker of an app in a parent folder may. */
const served = new Promise<void>((resolve) => {
  if (!HAS_WORKER) return;
  const { serviceWorker } = navigator;
  const check = () => {
    if (serviceWorker.controller?.scriptURL === `${SCOPE}sw.js`) resolve();
  };
  serviceWorker.addEventListener('controllerchange', check);
  check();
});

const keptUrls = async () => (await (await openKept(SCOPE)).keys()).map(({ url }) => url);

/** One look at what earlier visits have kept spares a request for each picture of each deck. */
const keptBefore = served
  .then(keptUrls)
  .catch(() => [])
  .then((urls) => new Set(urls));

async function keep(url: string) {
  if ((await keptBefore).has(url)) return;
  try {
    // The worker keeps whatever optional file passes through it.
    await (await fetch(url, { priority: 'low' })).blob();
    unreached.delete(url);
  } catch {
    unreached.add(url);
  }
}

/**
 * A worker that installs fetches every file that is named in the cache, so an empty entry makes one
 * part of the first install. The app then says that it works offline only once it does.
 */
async function addToInstall(url: string) {
  if (!HAS_WORKER || navigator.serviceWorker.controller || url.startsWith(SCOPE + PICTURES)) return;
  await (await openKept(SCOPE)).put(`${url}?wanted`, new Response());
}

/** Has optional files kept for offline use, in the background, before anything needs them. */
export function keepOffline(addresses: readonly string[]): void {
  const urls = addresses.map((address) => new URL(address, SCOPE).href);
  for (const url of urls) {
    if (asked.has(url) && !unreached.has(url)) continue;
    asked.add(url);
    addToInstall(url).catch(() => undefined);
    void limit(keep, url);
  }
}

export const keepPictures = (emoji: readonly string[]): void =>
  keepOffline(emoji.map((one) => PICTURES + fileNameOf(one)));

/** Resolves to whether every optional file is then kept. */
export async function keepEverything(onProgress: (share: number) => void): Promise<boolean> {
  await served;
  const paths = (await (await fetch(SCOPE + OPTIONAL_LIST)).json()) as string[];
  let done = 0;
  const several = pLimit(6);
  await Promise.all(
    paths.map(async (path) => {
      await several(keep, SCOPE + path);
      onProgress(++done / paths.length);
    }),
  );
  // On a full disk, the worker passes a file on without keeping it.
  const kept = new Set((await keptUrls()).map((url) => url.replace(/\?.*/, '')));
  return paths.every((path) => kept.has(SCOPE + path));
}

/** Keeps the optional files that this page has fetched, or is still fetching, past the worker. */
export function keepUsed(): void {
  new PerformanceObserver((list) => {
    const direct = (list.getEntries() as PerformanceResourceTiming[]).filter(
      ({ name, workerStart }) => !workerStart && isOptional(name.replace(SCOPE, '')),
    );
    keepOffline(direct.map(({ name }) => name).filter((url) => !asked.has(url)));
  }).observe({ type: 'resource', buffered: true });
}

// A network can fail and return with no `online` event.
for (const type of ['online', 'visibilitychange'])
  addEventListener(type, () => keepOffline([...unreached]));
