import type { Outcome } from '../rules/score.js';
import type { Result } from '../store/database.js';
import { openSlot } from '../store/games.js';
import { newId } from '../store/id.js';
import { addResult, bestOf } from '../store/results.js';

export interface Standing {
  /** The best score under this key and at this level, counting the game that just ended. */
  readonly best: number;
  /** Whether that game beat an earlier best. */
  readonly record: boolean;
}

export interface SaveStatus {
  /** How the finished game compares with the stored ones. */
  readonly standing?: Standing;
  /** Whether the game should be stored, but cannot be. */
  readonly unsaved?: boolean;
}

/** Stores the games and results of one `persist` key. */
export interface GameSaver<State> {
  /** The game to go on with. */
  readonly game?: State;
  /** Without one, the game that the next should follow. */
  readonly last?: State;
  status: SaveStatus;
  /** Stores a game that has changed or could not be stored, and the result of one that is over. */
  save?(state: State): void;
  /** While it is held, it runs no timer. */
  hold?(isHeld: boolean): void;
}

/** Milliseconds between attempts to store a game while storage fails. */
const RETRY = 3_000;

type Ending = Outcome & Pick<Result, 'pairs' | 'points'>;

/** How one kind of game is stored: what was dealt, once, and the rest with every move. */
export interface SaveFormat<State, Deal, Data> {
  /** Names the options that make games comparable. It is stored, so it must not change. */
  readonly level: string;
  /** A seed stands for its first board, whatever was played before. */
  readonly seed?: string;
  /** Whether a game goes on through deal after deal until it has an outcome. */
  readonly hasRounds?: boolean;
  /** The deal must be the same object for as long as the game lasts. */
  split(state: State): [Deal, Data];
  /** Nothing, if the stored game does not go with this deck and setup. */
  join(deal: Deal, data: Data): State | undefined;
  /** Whether a stored game comes back as it is. Unset, one that is under way does. */
  resumes?(state: State): boolean;
  isUnderWay(state: State): boolean;
  /** Nothing, until the game is over. */
  outcomeOf(state: State): Ending | undefined;
}

/** Names a game in every tab that goes on with it, so that it has one result. */
interface Named {
  readonly game?: string;
}

export async function openSaver<State, Deal extends object, Data>(
  key: string,
  format: SaveFormat<State, Deal, Data>,
  onStatus: () => void,
): Promise<GameSaver<State>> {
  const slot = await openSlot<Deal, Data & Named>(key, (deal, data) => !!format.join(deal, data));
  const stored = slot.stored && format.join(slot.stored.deal, slot.stored.data);
  const resumes = stored && (format.resumes ?? format.isUnderWay)(stored);
  const names = new WeakMap<Deal, string>();
  /** A result waits here until it is stored, also while the next game is played. */
  const unrecorded = new Map<string, Result>();
  let kept = stored;
  let isInUse = false;
  let firstDeal: Deal | undefined;
  let isHeld = false;
  let retry: ReturnType<typeof setInterval> | undefined;

  if (slot.stored && stored)
    names.set(format.split(stored)[0], slot.stored.data.game ?? slot.stored.id);

  function nameOf(deal: Deal, before?: State): string {
    const goesOn = format.hasRounds && before && !format.outcomeOf(before);
    const name = names.get(deal) ?? (goesOn ? nameOf(format.split(before)[0]) : newId());
    names.set(deal, name);
    return name;
  }

  async function write(state: State, before?: State): Promise<SaveStatus> {
    const [deal, data] = format.split(state);
    const game = nameOf(deal, before);
    const outcome = format.outcomeOf(state);
    if (outcome && !unrecorded.has(game))
      unrecorded.set(game, { key, level: format.level, game, ...figuresOf(outcome) });
    const recording = [...unrecorded].map(async ([name, result]) => {
      const standing = await record(result);
      unrecorded.delete(name);
      return standing;
    });
    try {
      const [standings] = await Promise.all([
        Promise.all(recording),
        slot.save(deal, { ...data, game }, format.isUnderWay(state)),
      ]);
      return { standing: outcome && standings.at(-1) };
    } catch {
      return { unsaved: true };
    }
  }

  /** A timer tries again, since a finished game has no next move that would. */
  function retryWhileUnsaved() {
    clearInterval(retry);
    if (saver.status.unsaved && !isHeld)
      retry = setInterval(() => kept && saver.save?.(kept), RETRY);
  }

  const saver: GameSaver<State> = {
    game: resumes ? stored : undefined,
    last: format.seed ? undefined : stored,
    status: {},
    save(state) {
      // The board that a page opens with is worth no write until somebody touches it.
      const [deal] = format.split(state);
      firstDeal ??= deal;
      isInUse ||= deal !== firstDeal || format.isUnderWay(state) || !!format.outcomeOf(state);
      if (!isInUse || (state === kept && !saver.status.unsaved)) return;
      const before = kept;
      kept = state;
      if (saver.status.standing) saver.status = {};
      void write(state, before).then((status) => {
        const isNews = !!status.standing || status.unsaved !== saver.status.unsaved;
        if (state !== kept || !isNews) return;
        saver.status = status;
        retryWhileUnsaved();
        onStatus();
      });
    },
    hold(held) {
      isHeld = held;
      retryWhileUnsaved();
    },
  };
  return saver;
}

function figuresOf({ pairs, points, won, moves, seconds, score, stars }: Ending) {
  return { date: Date.now(), pairs, won, moves, seconds, score, stars, ...(points && { points }) };
}

async function record(result: Result): Promise<Standing | undefined> {
  const results = (await addResult(result)).filter(({ level }) => level === result.level);
  const best = bestOf(results);
  if (best?.score == null) return undefined;
  const isRecord = best.game === result.game && results.some((one) => one !== best && one.won);
  return { best: best.score, record: isRecord };
}
