import type { Effect } from './cards.js';
import { UNDO_ALONE, UNDO_IN_ROOM } from './limits.js';
import type { Reason, Side, TableState, UndoAction } from './types.js';

/**
 * What one part of the state was before an action. The part is a key of a seat's side, or with
 * `TABLE` for a seat, of the state itself. Of a list, only the stretch that changed is kept.
 */
type Patch = readonly [seat: number, key: string, old: unknown, start?: number, count?: number];

/** An action that can be taken back. */
interface Step {
  /** Its line of the log. */
  readonly line: number;
  readonly needsConsent: boolean;
  readonly patches: readonly Patch[];
}

type Parts = Readonly<Record<string, unknown>>;

const TABLE = -1;

const partsOf = ({ turn, conceded, sides }: TableState, seat: number): Parts =>
  seat === TABLE ? { turn, conceded } : { ...sides[seat] };

const read = (step: string) => JSON.parse(step) as Step;

function patchOf(seat: number, key: string, old: unknown, now: unknown): Patch {
  if (!Array.isArray(old) || !Array.isArray(now)) return [seat, key, old];
  const shorter = Math.min(old.length, now.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === now[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === now.at(-1 - end)) end++;
  return [seat, key, old.slice(start, old.length - end), start, now.length - end - start];
}

/** A part counts as touched even if it holds the same cards, or an undo would tell that it does. */
const patchesOf = (before: TableState, after: TableState) =>
  [TABLE, ...before.sides.keys()].flatMap((seat) => {
    const now = partsOf(after, seat);
    return Object.entries(partsOf(before, seat))
      .filter(([key, old]) => old !== now[key])
      .map(([key, old]) => patchOf(seat, key, old, now[key]));
  });

/**
 * The history after an action. A step stays valid until the other player touches a part that it
 * changed, so one who only changes their life points takes no undo away.
 */
export function historyAfter(
  before: TableState,
  after: TableState,
  seat: number,
  step: Omit<Step, 'patches'>,
): Pick<TableState, 'history' | 'asking'> {
  const { history, asking, conceded } = after;
  const isAlone = history.length < 2;
  if (!isAlone && conceded !== undefined) return { history: [[], []], asking: undefined };
  const patches = patchesOf(before, after);
  const isTouched = ([owner, key]: Patch) =>
    patches.some((one) => one[0] === owner && one[1] === key);
  const kept = history.map((steps, one) => {
    if (one === seat)
      return [...steps, JSON.stringify({ ...step, patches })].slice(
        isAlone ? -UNDO_ALONE : -UNDO_IN_ROOM,
      );
    const spoilt = steps.findLastIndex((other) => read(other).patches.some(isTouched));
    return spoilt < 0 ? steps : steps.slice(spoilt + 1);
  });
  const stands = asking && asking.seat !== seat && kept[asking.seat]?.length;
  return { history: kept, asking: stands ? asking : undefined };
}

function restored(state: TableState, patches: Step['patches']) {
  const changesFor = (seat: number) =>
    patches
      .filter(([owner]) => owner === seat)
      .map(([, key, old, start, count = 0]) => {
        const now = partsOf(state, seat)[key] as unknown[];
        // JSON has turned what was unset into null.
        const value =
          start === undefined ? (old ?? undefined) : now.toSpliced(start, count, ...(old as []));
        return [key, value] as const;
      });
  const sides = state.sides.map((side, seat): Side => {
    const changes = changesFor(seat);
    return changes.length ? { ...side, ...Object.fromEntries(changes) } : side;
  });
  return { ...Object.fromEntries(changesFor(TABLE)), sides };
}

/** Takes a player's last action back, asks the other player to allow that, or answers that question. */
export function undo(state: TableState, seat: number, action: UndoAction): Effect | Reason {
  const { history, asking } = state;
  const isAnswer = action.type === 'answer';
  const owner = isAnswer ? 1 - seat : seat;
  const steps = history[owner] ?? [];
  const last = steps.at(-1);
  if (!last) return 'nothingToUndo';
  const { line, needsConsent, patches } = read(last);

  if (isAnswer) {
    if (asking?.seat !== owner || (action.line ?? line) !== line) return 'nothingToUndo';
    if (!action.agrees) return { asking: undefined, lines: [{ action: 'refuse', value: line }] };
  } else if (needsConsent && history.length > 1) {
    const lines = asking?.seat === seat ? [] : [{ action: 'ask', value: line } as const];
    return { asking: { seat, line }, lines };
  }
  return {
    ...restored(state, patches),
    history: history.with(owner, steps.slice(0, -1)),
    asking: asking?.seat === owner ? undefined : asking,
    lines: [{ seat: owner, action: 'undo', value: line }],
  };
}
