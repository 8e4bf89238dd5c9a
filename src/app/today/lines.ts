import { par } from '../../rules/memory/par.js';
import { score, stars } from '../../rules/score.js';
import type { AppStrings } from '../strings.js';
import { PAIRS } from './board.js';
import { dateOf, type Day } from './calendar.js';

/** A finished board. */
export interface DayResult {
  readonly day: Day;
  readonly moves: number;
  readonly streak: number;
}

/** Only moves count, so that a slow hand or a screen reader costs nothing. */
export const starsFor = (moves: number): number => stars(score(par(PAIRS), moves, 0));

/** The lines to share. They name no picture and no place, and the order of the moves is not in them. */
export function linesOf(
  { day, moves, streak }: DayResult,
  strings: AppStrings,
  link: string,
): string {
  const { screens, today } = strings;
  return [
    `Flipdeck · ${screens.today} · ${dateOf(day)}`,
    `${'⭐'.repeat(starsFor(moves))} ${today.moves(moves)}`,
    ...(streak > 1 ? [`🔥 ${today.streak(streak)}`] : []),
    link,
  ].join('\n');
}
