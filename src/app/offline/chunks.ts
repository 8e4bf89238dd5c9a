/** The errors of downloads of the app's own code. Each browser words them differently. */
const unfetched = new WeakSet<object>();

export function markUnfetched(error: Error): Error {
  unfetched.add(error);
  return error;
}

/** Fetches one of the app's own files. A lost connection then counts as a failed download of the app. */
export const fetchOwnFile = (address: string): Promise<Response> =>
  fetch(address).catch((error: unknown) => {
    throw markUnfetched(error as Error);
  });

// The build wraps every `import()`, and fires this before one rejects.
addEventListener('vite:preloadError', ({ payload }) => markUnfetched(payload));

export const isUnfetched = (error: unknown): boolean =>
  error instanceof Error && unfetched.has(error);

/** Calls `tell` for each such error that nothing handles, or that is handed to `reportError`. */
export function onUnfetched(tell: () => void): void {
  const take = (event: Event, error: unknown) => {
    if (!isUnfetched(error)) return;
    event.preventDefault();
    tell();
  };
  addEventListener('error', (event) => take(event, event.error));
  addEventListener('unhandledrejection', (event) => take(event, event.reason));
}
