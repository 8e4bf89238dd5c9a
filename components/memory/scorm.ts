import { packProgress } from '../../src/rules/memory/modes/progress.js';
import type { MemoryGame } from './game.js';

/** What a learning platform offers a SCORM 1.2 package. */
interface Lms {
  LMSInitialize(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ''): string;
  LMSFinish(empty: ''): string;
}

/** A platform puts it on a frame above the package, or above the window that opened it. */
function findLms(from: Window | null): Lms | undefined {
  if (!from) return undefined;
  const outer = () => findLms(from.parent === from ? (from.opener as Window | null) : from.parent);
  try {
    return (from as { API?: Lms }).API ?? outer();
  } catch {
    // A frame of another origin may lie between.
    return outer();
  }
}

const timespan = (milliseconds: number) =>
  new Date(Math.min(milliseconds, 86_399_000)).toISOString().slice(11, 19);

/** Makes a game an assignment that reports to the platform around it. Without one, it just plays. */
export function reportToLms(game: MemoryGame): void {
  game.assignment = true;
  const lms = findLms(window);
  if (!lms) return;
  lms.LMSInitialize('');
  const get = (name: string) => lms.LMSGetValue(`cmi.${name}`);
  const set = (name: string, value: string | number) =>
    lms.LMSSetValue(`cmi.${name}`, String(value));

  // The best grade is also kept here, since some platforms clear the score for a new attempt.
  const [kept = '', progress = ''] = get('suspend_data').split(' ');
  let best = Math.max(Number(kept) || 0, Number(get('core.score.raw')) || 0);
  game.progress = progress;
  if (['not attempted', ''].includes(get('core.lesson_status')))
    set('core.lesson_status', 'incomplete');
  set('core.exit', 'suspend');

  function suspend() {
    const { progress: now } = game.view;
    if (now) set('suspend_data', `${best} ${packProgress(now)}`);
  }

  game.addEventListener('memory-end', ({ detail: { grade, round = 1 } }) => {
    if (grade !== undefined) {
      best = Math.max(best, grade);
      set('core.score.min', 0);
      set('core.score.max', 100);
      set('core.score.raw', best);
      set('core.lesson_status', 'completed');
    }
    set('core.lesson_location', round);
    suspend();
    lms.LMSCommit('');
  });

  // Otherwise leaving in mid-round would wipe out that round's misses.
  game.addEventListener('memory-mismatch', suspend);

  const finish = () => {
    set('core.session_time', timespan(performance.now()));
    lms.LMSCommit('');
    lms.LMSFinish('');
  };
  addEventListener('pagehide', finish, { once: true });
}
