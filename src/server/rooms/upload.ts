import type { IncomingMessage } from 'node:http';
import * as v from 'valibot';
import { Problem } from '../../deck/problem.js';
import { MAX_ROOM_DECKS } from '../../deck/room-limits.js';
import { storeFiles } from '../files.js';
import { readForm, uploadIn } from '../http/deck-form.js';
import { tokenOf } from '../http/exchange.js';
import { digest, randomName } from '../secrets.js';
import { checked, parsed, whole } from '../sockets/messages.js';
import { worldOf } from '../world.js';
import { load } from './archive.js';
import { gameNamed } from './games/index.js';
import type { Room } from './room.js';
import type { Rooms } from './rooms.js';
import { mayUpload, seatOf, withSeat } from './seating.js';

/** Takes a player's deck, media and options, all or nothing. */
export async function receiveDeck(
  request: IncomingMessage,
  rooms: Rooms,
  key: string,
): Promise<void> {
  const { store } = rooms.services;
  const token = digest(tokenOf(request));
  function awaiting(room: Room | undefined): Room {
    if (!room) throw new Problem('roomClosed');
    if (!mayUpload(room, seatOf(room, token), worldOf(store))) throw new Problem('roomNotHost');
    if (room.setup?.decks === MAX_ROOM_DECKS) throw new Problem('roomDecks');
    return room;
  }
  const { owner, game: named } = awaiting(await load(store, key));
  const game = gameNamed(named);

  const form = await readForm(request);
  const options = checked(game.options, parsed(form.get('options')));
  const capacity = checked(whole(2, game.mostSeats), Number(form.get('players')));
  const deckName = checked(
    v.optional(v.pipe(v.string(), v.maxLength(16))),
    form.get('name') ?? undefined,
  );
  // A name that came from a picture's bytes would tell which one a hidden card shows.
  const upload = await uploadIn(form, randomName);
  game.check(upload.deck);
  const name = `deck-${randomName()}.json`;
  const deck = new Blob([JSON.stringify(upload.deck)]);
  const files = new Map([[name, deck], ...upload.media]);
  // What is dealt repeats the deck's text up to three times.
  const bytes = upload.bytes + 4 * deck.size;

  const commit = () =>
    rooms.change(key, (found) => {
      const room = awaiting(found);
      const before = room.setup ?? { deck: name, options, capacity, bytes: 0 };
      const setup = { ...before, bytes: before.bytes + bytes, decks: (before.decks ?? 0) + 1 };
      const seated = game.hasOwnDecks
        ? withSeat(room, seatOf(room, token), { deck: name, deckName })
        : room;
      return { ...seated, setup };
    });
  async function isKept() {
    const { setup, seats = [] } = (await load(store, key)) ?? {};
    return [setup, ...seats].some((holder) => holder?.deck === name);
  }
  await storeFiles(rooms.services, store.rooms, key, { owner, bytes, files }, commit, isKept);
}
