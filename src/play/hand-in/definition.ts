import type { Deck, Face } from '../../deck/deck.js';
import { pairName, wordsOf } from '../../deck/pair-name.js';
import type { Attempt } from '../../rules/homework.js';
import { gradeOf } from '../../rules/memory/modes/assignment.js';
import { packProgress, unpackProgress } from '../../rules/memory/modes/packed-progress.js';
import { progressAfter } from '../../rules/memory/modes/progress.js';
import type { Memory, MemoryState, Progress } from '../../rules/memory/types.js';
import { modesDefinition } from '../memory-modes.js';
import type { MemorySetup, MemoryStart } from '../memory.js';
import { editionOf, homeworkAt, resultLink } from '../result-link.js';
import type { GameSaver } from '../saver.js';
import type { GameDefinition } from '../session.js';
import { sendInOrder } from './outbox.js';
import { beginAttempt, pupilKey, saveWorksheet, worksheetOf, type Pupil } from './pupils.js';
import { receiptOf, receiptsOf, saveReceipt } from './receipts.js';

const secondsOf = ({ attempt, time }: MemoryState) =>
  (attempt?.seconds ?? 0) + Math.max(0, time) / 1000;

const isFinished = (state: MemoryState) => !progressAfter(state)?.left.length;

/** What two tabs have done in one attempt. */
function merged(own: Progress, other: Progress): Progress {
  const stillLeft = new Set(other.left);
  return {
    ...own,
    round: Math.max(own.round, other.round),
    left: own.left.filter((place) => stillLeft.has(place)),
    missed: [...new Set([...own.missed, ...other.missed])],
  };
}

/** One pupil's assignment, attempt after attempt. Each is handed in by the move that finishes it. */
export function handInDefinition(
  deck: Deck,
  asked: MemorySetup,
  pupil: Pupil,
  onBoard: (faces: readonly Face[]) => void,
): GameDefinition<Memory, MemoryStart> {
  const setup = { ...asked, persist: `hand-in:${pupilKey(pupil)}` };
  const from = (progress = '') => modesDefinition(deck, setup, { progress }, onBoard);
  const assignment = from();
  const pairs = deck.cards.map(pairName);
  const edition = editionOf(pairs);
  /** The worksheet's progress as last seen. Unpacking reads the whole deck, which is too slow for each tap. */
  let known: { packed: string; progress: Progress } | undefined;

  /** The attempt's progress in any tab. Nothing, once it has been finished. */
  function progressOf(id?: string) {
    const { attempt, progress } = worksheetOf(pupil);
    if (attempt !== id) return undefined;
    if (known?.packed !== progress)
      known = { packed: progress, progress: unpackProgress(progress, deck) };
    return known.progress;
  }

  function dealFrom(progress: Progress, attempt: MemoryState['attempt']): MemoryState {
    // An edit may have taken away all that was left, and only a board that is won ends an attempt.
    const left = progress.left.length ? progress.left : [progress.missed[0] ?? 0];
    return { ...from(packProgress({ ...progress, left })).deal(), attempt };
  }

  function deal(last?: MemoryState): MemoryState {
    const own = last && progressAfter(last);
    if (last?.attempt && own?.left.length) {
      const { id } = last.attempt;
      return dealFrom(merged(own, progressOf(id) ?? own), { id, seconds: secondsOf(last) });
    }
    const { attempt: id, progress, seconds } = worksheetOf(pupil);
    return dealFrom(unpackProgress(progress, deck), { id, seconds });
  }

  /** The same game, with the misses of other tabs. One that nobody has touched joins the present attempt. */
  function caughtUp(state: MemoryState): MemoryState {
    const { board } = state;
    if (!board.round || isFinished(state)) return state;
    const { progress } = board.round;
    const isUntouched = !state.flips && progress.round === 1 && !progress.missed.length;
    const attempt = isUntouched ? { id: worksheetOf(pupil).attempt, seconds: 0 } : state.attempt;
    const own = progressAfter(state)?.missed;
    const others = progressOf(attempt?.id)?.missed.filter((place) => !own?.includes(place));
    if (!others?.length) return { ...state, attempt };
    const missed = [...progress.missed, ...others];
    const round = { ...board.round, progress: { ...progress, missed } };
    return { ...state, attempt, board: { ...board, round } };
  }

  function handIn(id: string, progress: Progress, seconds: number) {
    const grade = gradeOf(progress);
    const missed = deck.cards
      .filter((_, place) => progress.missed.includes(place))
      .map((card) => ({ pair: pairName(card), words: wordsOf(card) }));
    const { name, address } = pupil;
    const attempt: Attempt = { id, name, grade, seconds: Math.round(seconds), pairs, missed };
    const delivery = homeworkAt(address)
      ? ({ status: 'link', link: resultLink(address, attempt) } as const)
      : ({ status: 'sending', attempt } as const);
    saveReceipt({ id, pupil, grade, edition, date: Date.now(), delivery });
    void sendInOrder(receiptsOf(pupil));
  }

  function record(state: MemoryState) {
    const [id, own] = [state.attempt?.id, progressAfter(state)];
    if (!id || !own) return;
    const [worksheet, shared] = [worksheetOf(pupil), progressOf(id)];
    const seconds = secondsOf(state);
    if (!own.left.length) {
      if (!receiptOf(id)) handIn(id, own, seconds);
      if (shared) beginAttempt(pupil);
    } else if (shared) {
      const progress = merged(own, shared);
      known = { packed: packProgress(progress), progress };
      saveWorksheet({ ...worksheet, progress: known.packed, seconds });
    }
  }

  /** Whether a stored game is of the present attempt, or is the end of the last while no other has begun. */
  function isCurrent(state: MemoryState) {
    const { attempt, progress } = worksheetOf(pupil);
    if (!isFinished(state)) return state.attempt?.id === attempt;
    const [latest] = receiptsOf(pupil);
    return !progress && latest?.id === state.attempt?.id && latest?.edition === edition;
  }

  return {
    ...assignment,
    deal,
    rules: {
      ...assignment.rules,
      apply(before, seat, action, random) {
        const state = action.type === 'flip' ? caughtUp(before) : before;
        const step = assignment.rules.apply(state, seat, action, random);
        if ('events' in step && step.events.some(({ type }) => type !== 'flip')) record(step.state);
        return step;
      },
      view: (state, seat) => ({
        ...assignment.rules.view(state, seat),
        attempt: state.attempt?.id,
      }),
    },
    async openSaver(onStatus) {
      const saver: GameSaver<MemoryState> = (await assignment.openSaver?.(onStatus)) ?? {
        status: {},
      };
      // The worksheet says where to go on. A stored game only adds the board that was being played.
      const game = saver.game && isCurrent(saver.game) ? saver.game : undefined;
      return Object.assign(saver, { game, last: undefined });
    },
  };
}
