/** Milliseconds between tries, since a network can fail and return with no `online` event. */
const RETRY = { first: 2000, longest: 120_000 };

/** Resolves at the first of these events, or once the time is up. */
function firstOf(events: readonly [EventTarget, string][], milliseconds?: number) {
  const listening = new AbortController();
  return new Promise((resolve) => {
    for (const [target, type] of events)
      target.addEventListener(type, resolve, { signal: listening.signal });
    if (milliseconds) setTimeout(resolve, milliseconds);
  }).finally(() => listening.abort());
}

/** Resolves to whether the worker has stored every file. Rejects if the browser allows no worker. */
async function install(script: string): Promise<boolean> {
  const registration = await navigator.serviceWorker.register(script).catch((error: unknown) => {
    // This is how a script that could not be fetched shows.
    if (error instanceof TypeError) return null;
    throw error;
  });
  if (registration === null) return false;
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker && worker.state !== 'activated' && worker.state !== 'redundant')
    await firstOf([[worker, 'statechange']]);
  return worker?.state === 'activated';
}

/**
 * Installs the service worker for the first time, however often the network fails. The browser
 * drops a worker that misses a file, but keeps its cache, so each try fetches only the rest.
 */
export async function storeApp(script: string): Promise<void> {
  // The page's own downloads come first.
  if (document.readyState !== 'complete') await firstOf([[window, 'load']]);
  // This visit uses files that no worker sees. Failing this, the next visit keeps them.
  import('./keep.js').then(({ keepUsed }) => keepUsed()).catch(() => undefined);
  let wait = RETRY.first;
  while (!(await install(script))) {
    await firstOf(
      [
        [window, 'online'],
        [document, 'visibilitychange'],
      ],
      wait,
    );
    wait = Math.min(2 * wait, RETRY.longest);
  }
}
