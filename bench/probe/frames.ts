const PATIENCE = 30_000;
/** A game may take a few frames to answer a release, without having ignored it. */
const GRACE_FRAMES = 3;

/**
 * When the current frame is painted: the first task after it. The frame's own timestamp leaves out
 * style, layout and paint. While a touch may become a gesture, Chromium holds back all tasks but messages.
 */
const painted = () =>
  new Promise<number>((resolve) => {
    const note = () => resolve(performance.now());
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = note;
    port2.postMessage(undefined);
    void scheduler.postTask(note, { priority: 'user-blocking' });
  });

/** The time of the first painted frame in which a condition holds. */
export function firstFrame(holds: () => boolean): Promise<number> {
  const deadline = performance.now() + PATIENCE;
  return new Promise((resolve, reject) => {
    requestAnimationFrame(function look() {
      if (holds()) resolve(painted());
      else if (performance.now() < deadline) requestAnimationFrame(look);
      else reject(new Error(`Waited ${PATIENCE} ms for ${holds.toString()}`));
    });
  });
}

/** Whether a condition holds in one of the next few frames. */
export async function soon(holds: () => boolean): Promise<boolean> {
  for (let frame = 0; frame < GRACE_FRAMES; frame++) {
    await new Promise(requestAnimationFrame);
    if (holds()) return true;
  }
  return false;
}
