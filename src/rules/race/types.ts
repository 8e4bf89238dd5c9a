import type { Card, Deck, Face } from '../../deck/deck.js';
import type { Result } from '../homework.js';
import type { MemoryEvent, MemoryView } from '../memory/types.js';

// What a race's pages send and get. The envelope is that of rooms: a hello, and numbered `act` moves.

/** The `game` of a hello. */
export type Role = 'race-host' | 'race';

export type RacePhase = 'lobby' | 'countdown' | 'playing' | 'ended';

/** What the teacher chose. `names` counts at once, and the rest from the next start. */
export interface RaceOptions {
  /** Pairs on one board, as in the memory game. */
  readonly pairs?: number;
  /** Pairs in one round. Unset, the whole deck. */
  readonly length?: number;
  /** Seconds. */
  readonly timeLimit?: number;
  /** 2 to `MAX_TEAMS`. */
  readonly teams?: number;
  /** True asks each pupil for a name, and false shows none. Unset, a page may bring one. */
  readonly names?: boolean;
}

/** What every page knows of a race. */
export interface RaceInfo extends Pick<Deck, 'title' | 'back' | 'theme'> {
  /** Whether any pair has a note, for which a pupil's page then keeps room. */
  readonly hasNotes?: boolean;
  readonly phase: RacePhase;
  /** How many rounds have been started. */
  readonly round: number;
  /** The pairs that each pupil has to find. It is 0 until the race has a deck. */
  readonly total: number;
  /** How many teams there are, or 0. */
  readonly teams: number;
  /** The time on the race's clock at which this round ends. */
  readonly deadline?: number;
}

interface RaceUpdate {
  readonly type: 'update';
  readonly revision: number;
  readonly sequence: number;
  /**
   * The race's clock as this was sent, in milliseconds. It counts up to 0 in the countdown, runs while
   * the phase is `playing`, and otherwise stands.
   */
  readonly time: number;
}

/** Who a pupil is. */
export interface Identity {
  /** Counts from 0 in the order of joining, and is never used again. */
  readonly id: number;
  /** One of `ANIMALS`. */
  readonly animal: string;
  /** Without one, the pupil goes by the animal's name. */
  readonly name?: string;
  /** From 2, for one whose name, or else animal, an earlier pupil has too. */
  readonly number?: number;
  /** From 0. */
  readonly team?: number;
}

export interface Racer extends Identity {
  readonly found: number;
  /** The race's clock at the latest of those pairs. Unset for one who has had no board this round. */
  readonly time?: number;
  readonly away: boolean;
}

export interface TeamStanding {
  readonly team: number;
  readonly size: number;
  /** The mean of its pupils' pairs, so that a team's size does not count. */
  readonly found: number;
}

export type HostAction =
  /** `start` also begins another round, and `close` deletes the race. */
  | { readonly type: 'start' | 'end' | 'close' }
  | { readonly type: 'dismiss'; readonly id: number }
  | { readonly type: 'lock'; readonly locked: boolean }
  /** Replaces all the options. */
  | { readonly type: 'configure'; readonly options: RaceOptions };

export interface HostRace extends RaceInfo {
  /** Six digits. It stays the same, but lets nobody in while the phase is `ended`. */
  readonly pin: string;
  readonly locked: boolean;
  readonly options: RaceOptions;
  /** The server's addresses in its network, for a host on the server's own machine. */
  readonly network: readonly string[];
}

export interface RaceReport {
  /** Random, and the same each time that this round's report is sent. */
  readonly id: string;
  /** The round's pairs, by the names that the results use. */
  readonly pairs: readonly { readonly pair: string; readonly card: Card }[];
  /**
   * The best first. `player` is the racer's `id`, and a nickname is the animal's emoji. Of one who did
   * not finish, `pairs` has those that were found or missed, and the grade counts the rest as unknown.
   */
  readonly results: readonly (Result & { readonly player: number })[];
}

export interface HostUpdate extends RaceUpdate {
  readonly race: HostRace;
  /** In the order of joining, without those who were dismissed. */
  readonly players: readonly Racer[];
  /** While the phase is `ended`. */
  readonly report?: RaceReport;
}

export type PupilAction =
  | {
      readonly type: 'flip';
      /** The `id` of the board that was tapped. */
      readonly board: number;
      readonly index: number;
      /**
       * The card that the page shows as chosen, so that a tap sent ahead never pairs with another.
       * Face up, tapping that card again puts it back.
       */
      readonly first?: number;
    }
  | { readonly type: 'name'; readonly name: string };

export interface PupilBoard {
  /** Differs for each board that this pupil gets, in any round. */
  readonly id: number;
  /** Which of the round's boards it is, from 1. */
  readonly number: number;
  readonly boards: number;
  /** The pairs found in the whole round. */
  readonly found: number;
  /** After a wrong pair, by the race's clock: when the page turns it back, and when taps count again. */
  readonly turnBackAt?: number;
  readonly waitUntil?: number;
  /**
   * Of a board that is face down: its files, to load ahead, and masked texts as long as its longest. Their
   * names and order tell nothing.
   */
  readonly media: readonly Face[];
}

/** How a pupil did. It comes with the last pair, or when the round ends. */
export interface Finish {
  readonly found: number;
  readonly grade: number;
  readonly seconds: number;
  readonly missed: readonly Card[];
  /** Once the round has ended: 1 to 3 for one on the podium who is not last, and the teams, best first. */
  readonly place?: number;
  readonly teams?: readonly TeamStanding[];
}

export interface PupilRace extends RaceInfo {
  readonly you: Identity;
  /** Until the pupil sends a name, no board comes. */
  readonly needsName: boolean;
}

export interface PupilUpdate extends RaceUpdate {
  readonly race: PupilRace;
  /** These two come while the phase is `playing` or `ended`, to one who has had a board this round. */
  readonly board?: PupilBoard;
  /** Its phase is `won` after the last board, and `lost` if the round ended first. It has no clock. */
  readonly view?: MemoryView;
  /** Of the flip that this answers. After a board's last pair, `view` is already of the next board. */
  readonly events: readonly MemoryEvent[];
  readonly finish?: Finish;
}

/** The `reason` of a refused move. */
export type RaceRefusal =
  /** Not in this phase, or `start` before there is a deck. */
  | 'phase'
  | 'deck'
  /** The tap was for another board, or its `first` is not the chosen card. */
  | 'stale'
  /** A wrong pair's wait is not over. */
  | 'wait'
  /** There is no such card, or it is up already. */
  | 'card'
  | 'up'
  /** The name is blank, or it is too late to change it. */
  | 'name';
