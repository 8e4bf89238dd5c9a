import { lookOf, sidesOf, type Card, type Deck } from '../deck/deck.js';
import { mediaOf, readdressCard, readdressFace, type Readdress } from '../deck/media.js';
import { isOver, isUnderWay } from '../rules/memory/state.js';
import type { Board, MemoryOptions, MemoryState } from '../rules/memory/types.js';
import { outcomeOf } from '../rules/memory/view.js';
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
export interface Keeper {
  /** The unfinished game to go on with. */
  readonly game?: MemoryState;
  /** Without one, where the last round left the deck. */
  readonly pile?: readonly number[];
  status: KeeperStatus;
  /** Stores a game that has changed, and the result of one that is over. */
  keep?(state: MemoryState): void;
}

/** What is stored of a memory game with every move. Its board is stored beside it, once. */
export interface SavedMemory {
  readonly state: Omit<MemoryState, 'board'>;
  readonly pairs: number;
  readonly seed?: string;
}

/** Names the options that make games comparable. It is stored, so it must not change. */
const levelOf = ({ pairs, preview, timeLimit, relaxed }: MemoryOptions) =>
  [pairs ?? 0, preview ?? 0, timeLimit ?? 0, relaxed ? 1 : 0].join('/');

const pairLook = (card: Card) => sidesOf(card).map(lookOf).join();

/** A `blob:` address changes with every visit, but for its fragment. */
const lasting = (address: string) => address.replace(/^blob:[^#]*#/, '');

/** A stored board, with its media at the addresses that they have in the deck today. */
function renew({ cards, pairs, pile }: Board, deck: Deck): Board {
  const today = new Map(mediaOf(deck).map((address) => [lasting(address), address]));
  const to: Readdress = (address) => today.get(lasting(address)) ?? address;
  return {
    cards: cards.map((card) => ({ ...card, face: readdressFace(card.face, to) })),
    pairs: Object.fromEntries(
      Object.entries(pairs).map(([key, card]) => [key, readdressCard(card, to)]),
    ),
    pile,
  };
}

export async function openKeeper(
  key: string,
  deck: Deck,
  { options, seed }: { options: MemoryOptions; seed?: string },
  onStatus: () => void,
): Promise<Keeper> {
  const level = levelOf(options);
  const listed = new Set(deck.cards.map(pairLook));
  const slot = await openSlot<Board, SavedMemory>(
    key,
    (board, saved) =>
      saved.seed === seed &&
      levelOf(saved.state.options) === level &&
      Object.values(renew(board, deck).pairs).every((card) => listed.has(pairLook(card))),
  );
  const stored = slot.stored && {
    ...slot.stored.data.state,
    board: renew(slot.stored.deal, deck),
    options,
  };
  let kept: MemoryState | undefined = stored;
  let isInUse = false;

  async function write(state: MemoryState): Promise<KeeperStatus> {
    const { board, ...progress } = state;
    try {
      const [standing] = await Promise.all([
        isOver(state) ? record(key, level, state) : undefined,
        slot.save(
          board,
          { state: progress, pairs: board.cards.length / 2, seed },
          isUnderWay(state),
        ),
      ]);
      return { standing };
    } catch {
      return { unsaved: true };
    }
  }

  const keeper: Keeper = {
    game: stored && isUnderWay(stored) ? stored : undefined,
    pile: seed ? [] : stored?.board.pile,
    status: {},
    keep(state) {
      // A board that nobody has touched is worth no write, unless it replaces a stored game.
      isInUse ||= isUnderWay(state);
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

async function record(key: string, level: string, state: MemoryState) {
  const { won, moves, seconds, score, stars } = outcomeOf(state);
  const pairs = state.board.cards.length / 2;
  const result = { key, level, date: Date.now(), pairs, won, moves, seconds, score, stars };
  const earlier = (await addResult(result)).filter((other) => other.level === level);
  const best = bestOf([...earlier, result]);
  if (best?.score == null) return undefined;
  return { best: best.score, record: best === result && earlier.some((other) => other.won) };
}
