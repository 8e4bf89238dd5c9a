/** Milliseconds for which jobs gather after a batch: so many for each job that it had, up to the longest. */
const PAUSE = { each: 4, longest: 40 };
/** From this size of batch the server is busy, and at the other a batch gains nothing by waiting for more. */
const [BUSY, FULL] = [10, 100];

/** One that gives a promise goes on until that has settled. */
type Job = () => unknown;

const NEVER_SET = new Int32Array(new SharedArrayBuffer(4));

let waiting: Job[] = [];
let last = { at: 0, size: 0, pause: 0 };
let unfinished = 0;

const pauseLeft = () => last.at + last.pause - performance.now();

/**
 * Waking for each message takes a fifth of a busy server's CPU. So one that has nothing else to do
 * stops its whole event loop for the pause, and then reads all that has come.
 */
function sleep() {
  if (!unfinished && last.size >= BUSY) Atomics.wait(NEVER_SET, 0, 0, pauseLeft());
}

function finish() {
  if (!--unfinished && last.size >= BUSY) setImmediate(sleep);
}

/** For work of several steps, such as a download, each of which would otherwise wait for a pause. */
export function stayAwakeFor(work: Promise<unknown>): void {
  unfinished++;
  work.then(finish, finish);
}

function run() {
  const [jobs, at] = [waiting, performance.now()];
  const size = jobs.length;
  const untilFull = ((at - last.at) * FULL) / size;
  last = { at, size, pause: Math.min(PAUSE.each * size, PAUSE.longest, untilFull) };
  waiting = [];
  for (const job of jobs) stayAwakeFor(Promise.resolve(job()));
}

/**
 * Runs a job, which must not throw: at once on a quiet server, and on a busy one a moment later with
 * others, in order. Moves that run together share a commit, and take about half the time of lone ones.
 */
export function batched(job: Job): void {
  if (waiting.push(job) > 1) return;
  const wait = pauseLeft();
  // An immediate comes after the sockets are read, and a timer before.
  if (wait < 1) setImmediate(run);
  else setTimeout(() => setImmediate(run), wait);
}
