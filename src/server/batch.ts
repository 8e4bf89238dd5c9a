/** Milliseconds for which jobs gather after a batch: so many for each job that it had, up to the longest. */
const PAUSE = { each: 4, longest: 40 };
/** A batch of this size gains nothing by waiting for more. */
const FULL = 64;

let waiting: (() => void)[] = [];
let pausedUntil = 0;
let timer: NodeJS.Timeout | undefined;

function run() {
  const jobs = waiting;
  waiting = [];
  clearTimeout(timer);
  pausedUntil = performance.now() + Math.min(PAUSE.each * jobs.length, PAUSE.longest);
  for (const job of jobs) job();
}

/**
 * Runs a job, which must not throw: at once on a quiet server, and on a busy one a moment later with
 * others, in order. Moves that run together share a commit, and take about half the time of lone ones.
 */
export function batched(job: () => void): void {
  const count = waiting.push(job);
  const wait = pausedUntil - performance.now();
  if (wait < 1 || count === FULL) run();
  else if (count === 1) timer = setTimeout(run, wait);
}
