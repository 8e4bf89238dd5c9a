declare global {
  /** A page that the server writes opens its socket while its script is still on its way. */
  var earlySocket: WebSocket | undefined;
}

/** Stands in for `WebSocket`, and gives the page's early one if that is of use. */
export function SocketTo(address: string): WebSocket {
  const early = globalThis.earlySocket;
  if (early?.url !== address || early.readyState > WebSocket.OPEN) return new WebSocket(address);
  globalThis.earlySocket = undefined;
  // The caller was not listening yet when it opened.
  if (early.readyState === WebSocket.OPEN)
    queueMicrotask(() => early.dispatchEvent(new Event('open')));
  return early;
}
