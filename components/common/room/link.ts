import type { ReactiveController } from 'lit';
import type { DeckUpload } from '../../../src/play/online/upload.js';
import { RemotePlay, type RemoteConfig } from '../../../src/play/online/remote.js';
import { readAddress, type RoomAddress } from '../../../src/play/online/address.js';
import type { SessionEvent } from '../../../src/play/session.js';
import type { Update } from '../../../src/rules/protocol.js';
import type { Game } from '../../../src/rules/rules.js';
import { textOf } from '../options.js';
import type { Playing, SessionController } from '../session.js';
import { placeOf, type RoomHost } from './host.js';
import type { Choice } from './news.js';

/** What is particular to one game in a room. */
export interface RoomPlayer<G extends Game, Start> extends Playing<G> {
  readonly game: string;
  /** Whether every player brings a deck, and not the host alone. */
  readonly hasOwnDecks: boolean;
  /** Forgets the room before. */
  reset(): void;
  /** Renews the view, and returns what has happened. Without an update, only the connection has changed. */
  take(update?: Update<G>): readonly SessionEvent<G, Start>[];
  onRefused: RemoteConfig<G>['onRefused'];
  /** The element has left the room or the page. */
  rest?(): void;
}

/** Keeps an element connected to the room that it names, for as long as it is in a page. */
export class RoomLink<G extends Game, Start> implements ReactiveController {
  remote?: RemotePlay<G>;

  readonly #host: RoomHost;
  readonly #player: RoomPlayer<G, Start>;
  #written?: string;
  #upload?: DeckUpload;
  #publish?: (events: readonly SessionEvent<G, Start>[]) => void;

  constructor(host: RoomHost, player: RoomPlayer<G, Start>) {
    this.#host = host;
    this.#player = player;
    host.addController(this);
  }

  get isCurrent(): boolean {
    return textOf(this.#host.room) === this.#written;
  }

  /** Throws a `Problem` for as long as the room cannot be played in. */
  open(session: SessionController<G, Start>, upload: DeckUpload): void {
    const written = textOf(this.#host.room);
    const room = readAddress(written);
    const before = this.#upload?.deck;
    this.#upload = upload;
    if (
      this.isCurrent &&
      upload.deck !== before &&
      JSON.stringify(upload.deck) !== JSON.stringify(before)
    ) {
      // A room that refused one deck may take another.
      if (this.remote?.problem) this.#enter(room, upload);
      if (this.#player.hasOwnDecks) this.remote?.changeDeck();
    }
    session.open(this, { room: written }, (publish) => {
      this.#publish = publish;
      this.#written = written;
      this.#enter(room, upload);
      return this.#player;
    });
    const problem = this.remote?.problem ?? this.remote?.deckProblem;
    if (problem) throw problem;
  }

  /** Does what the room's panel offers. */
  readonly choose = (choice: Choice): void => {
    if (choice === 'reclaim') this.remote?.reclaim();
    else for (const type of choice) this.remote?.move({ type });
  };

  show(update?: Update<G>): void {
    const events = this.#player.take(update);
    if (this.isCurrent) this.#publish?.(events);
  }

  #enter(room: RoomAddress, first: DeckUpload) {
    const player = this.#player;
    if (this.remote) this.remote.wanted = false;
    const remote: RemotePlay<G> = new RemotePlay<G>(room, {
      game: player.game,
      name: textOf(this.#host.player),
      persist: this.#host.persist,
      place: placeOf(this.#host),
      upload: room.isGuest && !player.hasOwnDecks ? undefined : () => this.#upload ?? first,
      onChange: (update) => remote === this.remote && this.show(update),
      onRefused: player.onRefused,
    });
    this.remote = remote;
    player.reset();
    this.hostUpdated();
    this.show();
  }

  hostConnected(): void {
    this.hostUpdated();
  }

  hostDisconnected(): void {
    this.hostUpdated();
  }

  hostUpdated(): void {
    const isWanted = this.#host.isConnected && this.isCurrent;
    if (this.remote) this.remote.wanted = isWanted;
    if (!isWanted) this.#player.rest?.();
  }
}
