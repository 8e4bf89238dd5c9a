import { MAX_CARDS, type Deck } from '../../src/deck/deck.js';
import { Problem } from '../../src/deck/problem.js';
import { loadPicture } from '../../src/pictures/load.js';
import {
  tableDefinition,
  TableSession,
  type Objection,
  type TableSessionView,
} from '../../src/play/table.js';
import { MAX_HAND, MAX_POINTS } from '../../src/rules/table/limits.js';
import { asPlayed, sizeOf } from '../../src/rules/table/setup.js';
import { isCount } from '../../src/rules/table/side.js';
import type { Table } from '../../src/rules/table/types.js';
import { Lazy } from '../common/lazy.js';
import { readNumber, textOf, type Written } from '../common/options.js';
import type { RoomHost } from '../common/room/host.js';
import type { SessionController } from '../common/session.js';
import type { Online } from './room/online.js';

type Host = RoomHost & { readonly handLimit?: Written; readonly life?: Written };

/** A larger deck is no game's, and its pictures load as they are drawn. */
const MOST_PRELOADED = 200;

/** Seats the player: at a table for one, or in a room. */
export class Seating {
  /** A picture stays at hand only while something holds it. */
  pictures?: unknown;
  /** The player's own cards in this game, in the order of their list. */
  list: Deck['cards'] = [];

  readonly #host: Host;
  readonly #session: SessionController<Table, unknown>;
  readonly #refuse: (reason: Objection) => void;
  readonly #online: Lazy<Online>;

  constructor(
    host: Host,
    session: SessionController<Table, unknown>,
    refuse: (reason: Objection) => void,
  ) {
    this.#host = host;
    this.#refuse = refuse;
    this.#session = session;
    this.#online = new Lazy(
      host,
      async () => new (await import('./room/online.js')).Online(host, refuse, this.#preload),
    );
  }

  /** The room's lobby or news, if there is a room. */
  renderRoom({ room }: TableSessionView): unknown {
    return room && this.#online.value?.render();
  }

  /** Throws a `Problem` if there can be no game. */
  open(deck: Deck | Problem | undefined): undefined {
    const { room, persist, handLimit, life } = this.#host;
    // In a room, the deck and the options are for the next game, and do not end this one.
    this.#session.suspended = !this.#online.value?.isPlaying;
    const options = {
      handLimit: readNumber('hand-limit', handLimit, (value) => isCount(value, 1, MAX_HAND)),
      life: readNumber('life', life, (value) => isCount(value, 0, MAX_POINTS)),
    };
    const isAlone = !textOf(room);
    if (!isAlone) this.#online.need();
    if (deck instanceof Problem) throw deck;
    if (!deck) return;
    if (sizeOf(deck) > MAX_CARDS) throw new Problem('tooManyCards', sizeOf(deck));
    if (isAlone) {
      this.#session.open(deck, { options, persist }, (publish) => {
        this.#preload(asPlayed(deck));
        return new TableSession(tableDefinition(deck, { options, persist }, this.#refuse), publish);
      });
    } else this.#online.value?.open(this.#session, deck, options);
  }

  /** The player's own pictures, in the order of their list, which tells nothing of the shuffle. */
  readonly #preload = ({ cards }: Deck) => {
    this.list = cards;
    this.pictures = cards
      .slice(0, MOST_PRELOADED)
      .map(
        ({ face: { image } }) =>
          image && loadPicture(image, Object.assign(new Image(), { fetchPriority: 'low' })),
      );
  };
}
