/** Calls `listener` once, when the first of these closes, and leaves no listener on the others. */
export function onFirstClose(emitters: readonly NodeJS.EventEmitter[], listener: () => void): void {
  function onClose() {
    for (const emitter of emitters) emitter.off('close', onClose);
    listener();
  }
  for (const emitter of emitters) emitter.setMaxListeners(0).on('close', onClose);
}
