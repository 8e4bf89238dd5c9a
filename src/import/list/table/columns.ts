import type { Columns } from '../../source.js';
import { repeat, shareOf } from '../evidence.js';
import { isLesson } from '../headings.js';
import { areRowNumbers, type Label } from './header.js';
import { roleOfValues } from './kinds.js';
import type { Role } from './roles.js';

export interface Column extends Label {
  readonly index: number;
  /** Its cells that are not empty. */
  readonly values: readonly string[];
}

/** From the best claim to be a side of the cards to the weakest. */
const SIDES = ['face', 'language', 'match', 'unknown', 'reading', 'medium'];
const NOTES: Role[] = ['note', 'reading', 'remark'];

const claimOf = ({ role, lang }: Column) => SIDES.indexOf(role ?? (lang ? 'language' : 'unknown'));
const leaningOf = ({ role }: Column) => Number(role === 'match') - Number(role === 'face');

/** Row numbers, lesson names and the like, which sort the entries rather than say something. */
const isFiling = ({ values }: Column) =>
  areRowNumbers(values) || shareOf(values, isLesson) > 0.5 || repeat(values);

/** Gives unnamed columns the role that their values show, as long as two are left for the sides. */
function withShownRoles(columns: readonly Column[]) {
  const shown = columns.map((column, at) =>
    (column.role ?? column.lang)
      ? column
      : { ...column, role: roleOfValues(column.values, columns[at - 1]?.values ?? []) },
  );
  const rest = shown.filter((column) => column.values.length > 0 && claimOf(column) >= 0);
  // A filing column comes first, while answers may repeat as well.
  return rest.filter((column, at) => at > 0 || !isFiling(column)).length > 1 ? shown : columns;
}

function candidatesOf(columns: readonly Column[]) {
  const claimants = columns.filter((column) => column.values.length > 0 && claimOf(column) >= 0);
  const fullest = Math.max(...claimants.map(({ values }) => values.length));
  const isFull = ({ values }: Column) => 2 * values.length >= fullest;

  // While two full columns remain, those before them may be filing. `1,one` keeps its numbers.
  const candidates = [...claimants];
  const canSpare = (first: Column) =>
    candidates.slice(1).filter(isFull).length > 1 &&
    (areRowNumbers(first.values) ||
      (!first.role && !first.lang && (isFiling(first) || !isFull(first))));
  while (candidates[0] && canSpare(candidates[0])) candidates.shift();

  const full = candidates.filter((column) => isFull(column) || (column.role ?? column.lang));
  return full.length > 1 ? full : candidates.filter(({ values }) => 4 * values.length >= fullest);
}

function noteOf(columns: readonly Column[], sides: readonly Column[]) {
  const spare = columns.filter((column) => column.values.length > 0 && !sides.includes(column));
  const named = NOTES.flatMap((role) => spare.filter((column) => column.role === role));
  // Of several columns after the sides, there is no telling which is worth showing.
  const [third, ...others] = spare.filter(
    ({ index, role }) => role !== 'record' && sides.every((side) => side.index < index),
  );
  const isPlain = third && !third.role && !third.lang && !isFiling(third) && others.length === 0;
  return named[0] ?? (isPlain ? third : undefined);
}

/** Picks columns by what their names and values mean, and otherwise from left to right. */
export function guessColumns(all: readonly Column[]): Columns {
  const columns = withShownRoles(all);
  const ranked = candidatesOf(columns).sort((a, b) => claimOf(a) - claimOf(b));
  const [first = columns.find(({ values }) => values.length > 0), ...rest] = ranked;
  const second = rest.find(({ role }) => role !== 'face' || first?.role !== 'face') ?? rest[0];
  const sides = [first, second]
    .filter((side) => side !== undefined)
    .sort((a, b) => leaningOf(a) - leaningOf(b) || a.index - b.index);
  const [face, match] = sides;
  const note = noteOf(columns, sides);
  return {
    face: face?.index ?? 0,
    ...(match && { match: match.index }),
    ...(note && { note: note.index }),
  };
}
