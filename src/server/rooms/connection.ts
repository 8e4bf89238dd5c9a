import * as v from 'valibot';
import { Problem } from '../../deck/problem.js';
import type { Hello, Numbered } from '../../rules/protocol.js';
import type { Game, Refusal } from '../../rules/rules.js';
import type { Listener } from '../entries.js';
import { fits } from '../limits.js';
import { digest, ownerOf } from '../secrets.js';
import type { Handler, Link } from '../sockets/link.js';
import { checked, count } from '../sockets/messages.js';
import type { World } from '../world.js';
import { arrive, isAbandoned, isPlayer, isReplaced, leave, type Visitor } from './arrival.js';
import type { RoomGame } from './games/game.js';
import { gameNamed } from './games/index.js';
import { afterMove, NOT_NOW } from './moves.js';
import { VERSION, type Room } from './room.js';
import type { Rooms } from './rooms.js';
import { playerOf } from './seating.js';
import { updateFor, type Told } from './update.js';

const moveSchema = v.variant('type', [
  v.object({ type: v.literal('act'), sequence: count, action: v.unknown() }),
  v.object({ type: v.picklist(['ready', 'skip']), sequence: count }),
]);

function readMove(sent: unknown, game: RoomGame): Numbered<Game['action']> {
  const read = checked(moveSchema, sent);
  return read.type === 'act' ? { ...read, action: checked(game.action, read.action) } : read;
}

/** One page in one room. */
export class Connection implements Handler, Listener<Room> {
  readonly #link: Link;
  readonly #rooms: Rooms;
  readonly #key: string;
  readonly #game: RoomGame;
  readonly #visitor: Visitor;
  readonly #stop: () => void;
  #hasArrived = false;
  #told: Told & { readonly peers?: World['peers'] };

  constructor(link: Link, hello: Hello, rooms: Rooms, key: string) {
    const { name, since } = hello;
    const [token, former] = [digest(hello.token), hello.former && digest(hello.former)];
    this.#link = link;
    this.#rooms = rooms;
    this.#key = key;
    this.#game = gameNamed(hello.game);
    this.#visitor = { name, token, former, since, link: link.id };
    this.#told = { revision: since };
    this.#stop = rooms.listen(key, this);
    this.#join(hello).catch(link.fail);
  }

  show(room: Room | undefined, world: World): void {
    if (!this.#hasArrived) return;
    if (!room) this.fail(new Problem('roomClosed'));
    else if (isReplaced(room, this.#visitor)) this.fail(new Problem('roomElsewhere'));
    else if (room.revision !== this.#told.revision || world.peers !== this.#told.peers)
      this.#link.update(() => {
        const told = this.#told;
        this.#told = { revision: room.revision, play: room.play, peers: world.peers };
        return updateFor(room, this.#visitor.token, told, world);
      });
  }

  fail(error: unknown): void {
    this.#link.fail(error);
  }

  async receive(sent: unknown): Promise<void> {
    const move = readMove(sent, this.#game);
    let refusal: Refusal | undefined;
    await this.#rooms.change(
      this.#key,
      (room, world) => {
        const next =
          room && this.#hasArrived && !isReplaced(room, this.#visitor)
            ? afterMove(room, playerOf(room, this.#visitor.token), move, world)
            : NOT_NOW;
        refusal = 'refused' in next ? next : undefined;
        return 'refused' in next ? room : next;
      },
      true,
    );
    if (refusal)
      this.#link.send({ type: 'refused', sequence: move.sequence, reason: refusal.refused });
  }

  leave(): void {
    this.#stop();
    if (this.#rooms.isClosed) return;
    this.#rooms
      .change(this.#key, (room, world) => room && leave(room, this.#link.id, world))
      // Or the seat would seem taken for as long as this process lives.
      .catch(() => setTimeout(() => this.leave(), 2_000).unref());
  }

  #join(hello: Hello) {
    const visitor = this.#visitor;
    const { isPastLimit } = this.#link;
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
    const { store, limits } = this.#rooms.services;
    if (!opens) throw new Problem('roomClosed');
    const owner = ownerOf(this.#link.sender, store.secret);
    if (!fits((await store.rooms.usage(owner)).entries, 1, limits.rooms))
      throw new Problem('roomsFull');
    return { version: VERSION, revision: 0, game, owner, touched: now, seats: [], log: [] };
  }
}
