import type { WebSocket } from 'ws';
import { Problem } from '../../deck/problem.js';
import { MAX_ACTIONS_A_SECOND } from '../../deck/room-limits.js';
import { SERVER_ERROR, type Hello, type Numbered, type Reply } from '../../rules/protocol.js';
import type { Game, Refusal } from '../../rules/rules.js';
import { arrive, isAbandoned, isPlayer, isReplaced, leave, type Visitor } from './arrival.js';
import type { RoomGame } from './games/game.js';
import { gameNamed } from './games/index.js';
import { Allowance } from '../allowance.js';
import { fits } from '../limits.js';
import { faultOf, parsed, readHello, readMove } from './messages.js';
import { afterMove, NOT_NOW } from './moves.js';
import { VERSION, type Room, type World } from './room.js';
import type { Listener, Rooms } from './rooms.js';
import { playerOf } from './seating.js';
import { digest, ownerOf, randomName } from '../secrets.js';
import { updateFor, type Told } from './update.js';

/** A page with this many bytes unread gets nothing more until it has caught up, and then only the latest. */
const BACKLOG = 64_000;
/** Moves that waited out a bad connection arrive all at once. */
const BURST = 2 * MAX_ACTIONS_A_SECOND;
/** Milliseconds in which a connection past the limit of players must show that it has a seat. */
const GRACE = 5_000;
const POLICY = 1008;

export interface Caller {
  readonly sender: string;
  /** Past the limit of players, only those who have a seat get in. */
  readonly isPastLimit: boolean;
}

/** One page in one room. Whatever it does wrong ends this connection, and no more. */
export class Connection implements Listener {
  readonly #socket: WebSocket;
  readonly #rooms: Rooms;
  readonly #key: string;
  readonly #caller: Caller;
  readonly #link: string;
  #joined?: { readonly game: RoomGame; readonly visitor: Visitor; readonly stop: () => void };
  #hasArrived = false;
  #told: Told & { readonly peers?: World['peers'] } = {};
  #unsent?: () => void;
  readonly #allowance = new Allowance({ burst: BURST, perSecond: MAX_ACTIONS_A_SECOND });
  #silentBeats = 0;

  constructor(socket: WebSocket, rooms: Rooms, key: string, caller: Caller) {
    this.#socket = socket;
    this.#rooms = rooms;
    this.#key = key;
    this.#caller = caller;
    this.#link = `${rooms.store.self}/${randomName().slice(0, 8)}`;
    socket.on('message', (data: Buffer) =>
      this.#counted(() => this.#receive(parsed(data.toString()))),
    );
    socket.on('ping', () => this.#counted(() => undefined));
    socket.on('pong', () => this.#counted(() => this.#joined && (this.#silentBeats = 0)));
    // The socket closes itself over a frame that is broken or too large.
    socket.on('error', () => undefined);
    socket.on('close', () => this.#leave());
    if (caller.isPastLimit) setTimeout(() => this.#joined ?? socket.terminate(), GRACE).unref();
  }

  /** Ends a connection that has not said hello, or has not read, since the last beat. */
  beat(): void {
    if (this.#silentBeats++ > 1) this.#socket.terminate();
    else this.#socket.ping();
    this.#send({ type: 'alive' });
  }

  show(room: Room | undefined, world: World): void {
    if (!this.#joined || !this.#hasArrived) return;
    if (!room) this.fail(new Problem('roomClosed'));
    else if (isReplaced(room, this.#joined.visitor)) this.fail(new Problem('roomElsewhere'));
    else if (room.revision === this.#told.revision && world.peers === this.#told.peers) return;
    else if (this.#socket.bufferedAmount > BACKLOG) this.#unsent = () => this.show(room, world);
    else {
      this.#unsent = undefined;
      this.#send(updateFor(room, this.#joined.visitor.token, this.#told, world));
      this.#told = { revision: room.revision, play: room.play, peers: world.peers };
    }
  }

  readonly fail = (error: unknown): void => {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    const isFault = error instanceof Problem;
    if (isFault) this.#send(faultOf(error));
    this.#rooms.log(isFault ? 'refused' : 'error', {
      room: this.#key.slice(0, 8),
      message: isFault ? error.cause[0] : String(error),
    });
    this.#socket.close(isFault ? POLICY : SERVER_ERROR);
  };

  #send(reply: Reply) {
    if (this.#socket.bufferedAmount <= BACKLOG)
      this.#socket.send(JSON.stringify(reply), this.#onSent);
  }

  readonly #onSent = () => this.#unsent?.();

  #counted(handle: () => unknown) {
    const left = this.#allowance.spend();
    if (left < -BURST) this.#socket.terminate();
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    try {
      if (left < 0) throw new Problem('roomFlood');
      handle();
    } catch (error) {
      this.fail(error);
    }
  }

  #receive(sent: unknown) {
    const joined = this.#joined;
    const job = joined
      ? this.#move(readMove(sent, joined.game), joined.visitor)
      : this.#join(readHello(sent));
    job.catch(this.fail);
  }

  #join(hello: Hello) {
    const { name, since } = hello;
    const [token, former] = [digest(hello.token), hello.former && digest(hello.former)];
    const visitor = { name, token, former, since, link: this.#link };
    const { isPastLimit } = this.#caller;
    this.#joined = {
      game: gameNamed(hello.game),
      visitor,
      stop: this.#rooms.listen(this.#key, this),
    };
    this.#told = { revision: since };
    const clearing = this.#rooms.change(this.#key, (room, world) => {
      const isNewcomer = hello.opens && !isPastLimit && !isPlayer(room, visitor);
      return room && isNewcomer && isAbandoned(room, world) ? undefined : room;
    });
    const arriving = this.#rooms.change(this.#key, async (found, world) => {
      if (isPastLimit && !isPlayer(found, visitor)) throw new Problem('roomsFull');
      const room = found ?? (await this.#newRoom(hello, world));
      if (room.game !== hello.game) throw new Problem('roomGame');
      this.#hasArrived = true;
      return arrive(room, visitor, world);
    });
    return Promise.all([clearing, arriving]);
  }

  async #newRoom({ opens, game }: Hello, { now }: World): Promise<Room> {
    const { store, limits } = this.#rooms;
    if (!opens) throw new Problem('roomClosed');
    const owner = ownerOf(this.#caller.sender, store.secret);
    if (!fits((await store.rooms.usage(owner)).entries, 1, limits.rooms))
      throw new Problem('roomsFull');
    return {
      version: VERSION,
      revision: 0,
      game,
      owner,
      touched: now,
      seats: [],
      log: [],
    };
  }

  async #move(move: Numbered<Game['action']>, visitor: Visitor) {
    let refusal: Refusal | undefined;
    await this.#rooms.change(
      this.#key,
      (room, world) => {
        const next =
          room && this.#hasArrived && !isReplaced(room, visitor)
            ? afterMove(room, playerOf(room, visitor.token), move, world)
            : NOT_NOW;
        refusal = 'refused' in next ? next : undefined;
        return 'refused' in next ? room : next;
      },
      true,
    );
    if (refusal) this.#send({ type: 'refused', sequence: move.sequence, reason: refusal.refused });
  }

  #leave() {
    this.#joined?.stop();
    if (!this.#joined || this.#rooms.isClosed) return;
    this.#rooms
      .change(this.#key, (room, world) => room && leave(room, this.#link, world))
      // Or the seat would seem taken for as long as this process lives.
      .catch(() => setTimeout(() => this.#leave(), 2_000).unref());
  }
}
