import { pairName, wordsOf } from '../../deck/pair-name.js';
import { gradeOf } from '../memory/modes/assignment.js';
import { foundKeys } from '../memory/pairs.js';
import type { Deal } from './deal.js';
import { boardOf, isDone, stateOf, type Run } from './run.js';
import type { Finish, Racer, RaceReport } from './types.js';

const PODIUM = 3;

/** The places of the pairs that a pupil has found. A cleared board counts with all that it lists. */
function foundIn(deal: Deal, run: Run) {
  const cleared = isDone(deal, run) ? run.boards : run.boards.slice(0, run.step);
  const { places } = boardOf(deal, run);
  return new Set([
    ...cleared.flatMap((board) => Object.values(deal.boards[board]?.places ?? {})),
    ...foundKeys(stateOf(deal, run)).flatMap((key) => places[key] ?? []),
  ]);
}

/** `time` is when the round ended, for one who did not finish. */
export function finishOf(deal: Deal, run: Run, time: number): Finish {
  const found = foundIn(deal, run);
  const unknown = [...deal.pairs.keys()].filter(
    (place) => !found.has(place) || run.missed.includes(place),
  );
  const end = isDone(deal, run) ? run.foundAt : time;
  return {
    found: run.found,
    grade: gradeOf({ size: deal.pairs.length, missed: unknown }),
    seconds: Math.max(0, Math.round((end - run.beganAt) / 1000)),
    missed: run.missed.flatMap((place) => deal.pairs[place] ?? []),
  };
}

/** The ids of those on the podium, given all who raced, the best first. It never tells who is last. */
export const podiumOf = (ranking: readonly Racer[]): number[] =>
  ranking
    .slice(0, Math.min(PODIUM, Math.max(1, ranking.length - 1)))
    .filter(({ found }) => found)
    .map(({ id }) => id);

interface Ending {
  readonly id: string;
  readonly time: number;
  /** As an ISO date. */
  readonly at: string;
}

export function reportOf(
  deal: Deal,
  { id, time, at }: Ending,
  ranking: readonly { readonly racer: Racer; readonly run: Run }[],
): RaceReport {
  const pairs = deal.pairs.map((card) => ({ pair: pairName(card), card }));
  const missable = pairs.map(({ pair, card }) => ({ pair, words: wordsOf(card) }));
  const results = ranking.map(({ racer, run }) => {
    const { grade, seconds } = finishOf(deal, run, time);
    const asked = new Set([...foundIn(deal, run), ...run.missed]);
    return {
      id: `${id}-${racer.id}`,
      player: racer.id,
      name: [racer.name ?? racer.animal, racer.number ?? []].flat().join(' '),
      grade,
      seconds,
      pairs: pairs.flatMap(({ pair }, place) => (asked.has(place) ? pair : [])),
      missed: run.missed.flatMap((place) => missable[place] ?? []),
      at,
    };
  });
  return { id, pairs, results };
}
