import { Problem } from '../../deck/problem.js';
import type { Move, Numbered, Player, Update, Waiting } from '../../rules/protocol.js';
import type { Game } from '../../rules/rules.js';
import { Channel } from './channel.js';
import type { RoomAddress } from './address.js';
import type { DeckUpload } from './upload.js';

/** Milliseconds until a deck that did not arrive is sent again. */
const RETRY = 3_000;

export interface RemoteConfig<G extends Game> {
  readonly game: string;
  readonly name: string;
  readonly persist?: string;
  /** Which of the page's games in this room it is, from 0. */
  readonly place: number;
  /** Unset for a page that has no deck to send. */
  readonly upload?: () => DeckUpload;
  /** Without an update, it is the connection or the problem that has changed. */
  readonly onChange: (update?: Update<G>) => void;
  readonly onRefused: (move: Move<G['action']>, reason: string) => void;
}

/** What a game's view says of its room. */
export interface RoomView {
  readonly players: readonly Player[];
  /** The watchers who wait for a seat. */
  readonly line: readonly Waiting[];
  readonly host: number;
  /** How many players it waits for. Unset until it has a deck. */
  readonly capacity?: number;
  /** Whether the view is up to date, and moves can be made. */
  readonly isLive: boolean;
  /** Whether it is not live because the server cannot store the game. */
  readonly isServerFailing: boolean;
  /** Whether a newer tab has taken this one's seat. */
  readonly isElsewhere: boolean;
  /** What the host chose. */
  readonly options?: Readonly<Record<string, unknown>>;
  /** Whether this page has a deck to send. */
  readonly brings: boolean;
}

/** Plays any game in a room, and uploads the page's deck when the room needs it. */
export class RemotePlay<G extends Game> {
  /** Why a changed deck was not taken. The one before it stays. */
  deckProblem?: Problem;

  readonly #config: RemoteConfig<G>;
  readonly #channel: Channel<Update<G>, Move<G['action']>>;
  #options?: RoomView['options'];
  #retry?: ReturnType<typeof setTimeout>;
  #isUploading = false;
  #hasNewDeck = false;
  #hasArrived = false;
  /** Whether the player's agreement to a deal waits for their deck to arrive. */
  #isReady = false;

  constructor({ address, isGuest }: RoomAddress, config: RemoteConfig<G>) {
    this.#config = config;
    this.#channel = new Channel(address, {
      game: config.game,
      get name() {
        return config.name;
      },
      persist: config.persist,
      place: config.place,
      opens: () => !isGuest && !this.update?.round,
      onChange: (update) => {
        this.#options = (update?.options as RoomView['options']) ?? this.#options;
        if (update && !this.#hasArrived) this.#arrive(update);
        if (update) void this.#sendDeck();
        config.onChange(update);
      },
      onRefused: config.onRefused,
    });
  }

  get update(): Update<G> | undefined {
    return this.#channel.update;
  }

  get isLive(): boolean {
    return this.#channel.isLive;
  }

  get problem(): Problem | undefined {
    return this.#channel.problem;
  }

  get pending(): readonly Numbered<G['action']>[] {
    return this.#channel.pending;
  }

  get view(): RoomView {
    const { update, isLive, isServerFailing, isElsewhere } = this.#channel;
    const { players = [], line = [], host = 0, capacity } = update ?? {};
    return {
      players,
      line,
      host,
      capacity,
      options: this.#options,
      isLive,
      isServerFailing,
      isElsewhere,
      brings: !!this.#config.upload,
    };
  }

  set wanted(isWanted: boolean) {
    this.#channel.wanted = isWanted;
    if (!isWanted) clearTimeout(this.#retry);
  }

  reclaim(): void {
    this.#channel.reclaim();
  }

  move(move: Move<G['action']>): void {
    if (move.type === 'ready' && (this.#hasNewDeck || this.#isUploading)) this.#isReady = true;
    else this.#channel.move(move);
  }

  /** Sends the deck again, where each player has a deck of their own. It counts from the next deal. */
  changeDeck(): void {
    this.#hasNewDeck = true;
    this.deckProblem = undefined;
    void this.#sendDeck();
  }

  /** A player who comes back may have chosen another deck. */
  #arrive({ deckName, players, seat }: Update<G>) {
    const name = this.#config.upload?.().name;
    this.#hasNewDeck ||= !!players[seat] && !!name && name !== deckName;
    this.#hasArrived = true;
  }

  async #sendDeck() {
    const { update, isLive } = this;
    const { upload } = this.#config;
    if (!upload || !update || !isLive || this.#isUploading) return;
    const { capacity, seat, host, players, line } = update;
    const isNew = this.#hasNewDeck;
    const isCalled = !this.deckProblem && line?.some((one) => one.isYou && one.lacksDeck);
    const isDue = players[seat] ? isNew || players[seat].lacksDeck : isCalled;
    if (!(capacity ? isDue : seat === host)) return;
    this.#isUploading = true;
    this.#hasNewDeck = false;
    try {
      // A guest never needs the code for media.
      const { pack, postDeck } = await import('./upload.js').catch((error: unknown) => {
        throw new Problem('unreachable', 'upload.js', (error as Error).message);
      });
      await postDeck(this.#channel.http, this.#channel.token, await pack(upload()));
    } catch (error) {
      if (!(error instanceof Problem)) this.#hasNewDeck ||= isNew;
      else if (!update.view) this.#channel.fail(error);
      else {
        this.deckProblem = error;
        this.#config.onChange();
      }
    }
    this.#isUploading = false;
    const goesOn = this.#isReady && !this.deckProblem;
    this.#isReady = false;
    if (goesOn) this.move({ type: 'ready' });
    clearTimeout(this.#retry);
    if (this.isLive) this.#retry = setTimeout(() => void this.#sendDeck(), RETRY);
  }
}
