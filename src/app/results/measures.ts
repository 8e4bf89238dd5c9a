import type { Result } from '../../store/database.js';
import { bestOf } from '../../store/results.js';
import type { Level } from '../games/definition.js';
import { gameOf } from '../games/index.js';
import { localeOf } from '../language.js';
import type { AppStrings } from '../strings.js';

type Shown = string | number;

/** What is worth telling of the results at one level. */
export interface Measures {
  readonly figures: readonly [name: string, value: Shown][];
  /** What the figures count, if their names do not say. */
  readonly caption?: string;
  /** The history's columns, after the date. */
  readonly columns: readonly [name: string, cell: (result: Result) => Shown][];
}

const NONE = '–';

/** To the tenth of a second, by which two good games may differ: 0:09.9. */
function timeOf(seconds: number, strings: AppStrings): string {
  const tenths = Math.round(seconds * 10);
  const digits = { minimumIntegerDigits: 2, minimumFractionDigits: 1 };
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toLocaleString(localeOf(strings), digits)}`;
}

function ofSeveral(level: Level, results: readonly Result[], strings: AppStrings): Measures {
  const game = gameOf(level);
  const names = game.players?.(level, strings) ?? [];
  /** A game that ran out of time has no winner. */
  const winnersOf = ({ won, points = [] }: Result) =>
    names.filter((_, seat) => won && points[seat] === Math.max(...points));
  const isWinOf = (seat: number, { won, points = [] }: Result) =>
    won && points.every((count, other) => other === seat || count < (points[seat] ?? 0));
  const wins = (seat: number) => results.filter((result) => isWinOf(seat, result)).length;
  const ties = results.filter((result) => winnersOf(result).length > 1).length;
  const isDuel = game.scoring(level) === 'duel';
  return {
    figures: isDuel
      ? [
          [strings.wins, wins(0)],
          [strings.ties, ties],
          [strings.losses, wins(1)],
        ]
      : names.map((name, seat) => [name, wins(seat)]),
    caption: isDuel ? undefined : strings.wins,
    columns: [
      [strings.pairsWon, ({ points }) => points?.join(' : ') ?? NONE],
      [strings.winner, (result) => (result.won ? winnersOf(result).join(', ') : strings.lost)],
    ],
  };
}

export function measuresOf(
  level: Level,
  results: readonly Result[],
  strings: AppStrings,
): Measures {
  const scoring = gameOf(level).scoring(level);
  if (scoring === 'duel' || scoring === 'players') return ofSeveral(level, results, strings);
  const best = bestOf(results)?.score ?? NONE;
  if (scoring === 'grade') {
    const grade = (score?: number | null) => (score == null ? NONE : strings.percent(score));
    return {
      figures: [[strings.bestGrade, grade(bestOf(results)?.score)]],
      columns: [[strings.grade, ({ score }) => grade(score)]],
    };
  }

  const clock = (seconds: number) => timeOf(seconds, strings);
  const wins = results.filter(({ won }) => won);
  const least = (measure: 'seconds' | 'moves', show: (value: number) => Shown = String) =>
    wins.length ? show(wins.reduce((low, win) => Math.min(low, win[measure]), Infinity)) : NONE;
  const ofMoves: Measures = {
    figures: [[strings.fewestMoves, least('moves')]],
    columns: [[strings.moves, ({ moves }) => moves]],
  };
  if (scoring === 'moves') return ofMoves;
  return {
    figures: [
      [strings.bestScore, best],
      [strings.bestTime, least('seconds', clock)],
      ...ofMoves.figures,
    ],
    columns: [
      ...ofMoves.columns,
      [strings.time, ({ seconds }) => clock(seconds)],
      [strings.score, ({ won, score }) => (won ? (score ?? NONE) : strings.lost)],
    ],
  };
}
