/** The room server that serves the app, if one does. */
export const ownServer = (): string => new URL('.', location.href).href;

/** A server's address as people type it. Nothing, if it is none. */
export function readServer(typed: string): string | undefined {
  const text = typed.trim().replace(/^ws/i, 'http');
  const address = text.includes('://') ? text : `${location.protocol}//${text}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  return url?.protocol.startsWith('http')
    ? url.origin + url.pathname.replace(/\/?(index\.html)?$/, '/')
    : undefined;
}

export async function hasRooms(server: string): Promise<boolean> {
  try {
    const response = await fetch(`${server}health`, { signal: AbortSignal.timeout(8_000) });
    return 'protocol' in ((await response.json()) as object);
  } catch {
    return false;
  }
}

/** The `room` attribute for a room or a race on a server. */
export const socketAt = (server: string, kind: 'rooms' | 'races', code: string): string =>
  `${server.replace(/^http/, 'ws')}${kind}/${code}`;
