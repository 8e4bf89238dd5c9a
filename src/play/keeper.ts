import type { Outcome } from '../rules/score.js';
import type { Result } from '../store/database.js';
import { openSlot } from '../store/games.js';
import { addResult, bestOf } from '../store/results.js';

export interface Standing {
  /** The best score under this key and at this level, counting the game that just ended. */
  readonly best: number;
  /** Whether that game beat an earlier best. */
  readonly record: boolean;
}

export interface KeeperStatus {
  /** How the finished game compares with the stored ones. */
  readonly standing?: Standing;
  /** Whether the game should be stored, but cannot be. */
  readonly unsaved?: boolean;
}

/** Stores the games and results of one `persist` key. */
export interface Keeper<State> {
  /** The game to go on with. */
  readonly game?: State;
  /** Without one, the game that the next should follow. */
  readonly last?: State;
  status: KeeperStatus;
  /** Stores a game that has changed, and the result of one that is over. */
  keep?(state: State): void;
}

type Ending = Outcome & Pick<Result, 'pairs' | 'points'>;

/** How one kind of game is stored: what was dealt, once, and the rest with every move. */
export interface Ledger<State, Deal, Data> {
  /** Names the options that make games comparable. It is stored, so it must not change. */
  readonly level: string;
  /** A seed stands for its first board, whatever was played before. */
  readonly seed?: string;
  /** Whether a finished game comes back as it ended, since its result has nowhere else to show. */
  readonly keepsEnding?: boolean;
  /** The deal must be the same object for as long as the game lasts. */
  split(state: State): [Deal, Data];
  /** Nothing, if the stored game does not go with this deck and setup. */
  join(deal: Deal, data: Data): State | undefined;
  isUnderWay(state: State): boolean;
  /** Nothing, until the game is over. */
  outcomeOf(state: State): Ending | undefined;
}

export async function openKeeper<State, Deal, Data>(
  key: string,
  ledger: Ledger<State, Deal, Data>,
  onStatus: () => void,
): Promise<Keeper<State>> {
  const slot = await openSlot<Deal, Data>(key, (deal, data) => !!ledger.join(deal, data));
  const stored = slot.stored && ledger.join(slot.stored.deal, slot.stored.data);
  const resumes =
    stored && (ledger.isUnderWay(stored) || (ledger.keepsEnding && ledger.outcomeOf(stored)));
  let kept = stored;
  let isInUse = false;

  async function write(state: State): Promise<KeeperStatus> {
    const outcome = ledger.outcomeOf(state);
    try {
      const [standing] = await Promise.all([
        outcome && record(key, ledger.level, outcome),
        slot.save(...ledger.split(state), ledger.isUnderWay(state)),
      ]);
      return { standing };
    } catch {
      return { unsaved: true };
    }
  }

  const keeper: Keeper<State> = {
    game: resumes ? stored : undefined,
    last: ledger.seed ? undefined : stored,
    status: {},
    keep(state) {
      // A board that nobody has touched is worth no write, unless it replaces a stored game.
      isInUse ||= ledger.isUnderWay(state) || !!ledger.outcomeOf(state);
      if (state === kept || !isInUse) return;
      kept = state;
      if (keeper.status.standing) keeper.status = {};
      void write(state).then((status) => {
        const isNews = !!status.standing || status.unsaved !== keeper.status.unsaved;
        if (state !== kept || !isNews) return;
        keeper.status = status;
        onStatus();
      });
    },
  };
  return keeper;
}

async function record(key: string, level: string, outcome: Ending) {
  const { pairs, points, won, moves, seconds, score, stars } = outcome;
  const figures = { pairs, won, moves, seconds, score, stars, ...(points && { points }) };
  const result = { key, level, date: Date.now(), ...figures };
  const earlier = (await addResult(result)).filter((other) => other.level === level);
  const best = bestOf([...earlier, result]);
  if (best?.score == null) return undefined;
  return { best: best.score, record: best === result && earlier.some((other) => other.won) };
}
