import type { IncomingMessage } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';
import * as v from 'valibot';
import type { Deck } from '../../deck/deck.js';
import { mediaOf, readdress } from '../../deck/media.js';
import { parseDeck } from '../../deck/parse.js';
import { Problem } from '../../deck/problem.js';
import {
  MAX_ROOM_CARDS,
  MAX_ROOM_MEGABYTES,
  MAX_ROOM_TEXT_MEGABYTES,
} from '../../deck/room-limits.js';
import { checked, parsed } from '../sockets/messages.js';
import type { Exchange } from './exchange.js';
import { nameFor, type NameStem } from './media.js';

/** The media, the deck's text, and a megabyte for the headers of the form's parts. */
const MAX_UPLOAD_BYTES = (MAX_ROOM_MEGABYTES + MAX_ROOM_TEXT_MEGABYTES + 1) * 1e6;

/** What a disk takes for the smallest file. */
const BLOCK = 4096;

/** A deck whose addresses lead to the server's own copies of its pictures and sounds. */
export interface Upload {
  readonly deck: Deck;
  /** By their names. */
  readonly media: ReadonlyMap<string, Blob>;
  /** What the media take in a store. */
  readonly bytes: number;
}

/** Refuses a form that is too large before any of it is read. Gives false if the server is too busy for it. */
export function reserveForm({ request, reserve }: Exchange): boolean {
  const length = Number(request.headers['content-length']);
  if (!(length <= MAX_UPLOAD_BYTES)) throw new Problem(length ? 'roomTooLarge' : 'roomMessage');
  return reserve(length);
}

export async function readForm(request: IncomingMessage): Promise<FormData> {
  const headers = { 'content-type': request.headers['content-type'] ?? '' };
  try {
    // Node takes any async iterable as a body, which the DOM's types do not say.
    return await new Response(request as IncomingMessage & BodyInit, { headers }).formData();
  } catch {
    throw new Problem('roomMessage');
  }
}

/** Every address must name a part of the form, so that none leads elsewhere. */
export async function uploadIn(form: FormData, stemOf: NameStem): Promise<Upload> {
  const text = checked(v.string(), form.get('deck'));
  if (Buffer.byteLength(text) > MAX_ROOM_TEXT_MEGABYTES * 1e6) throw new Problem('roomText');
  const deck = parseDeck(parsed(text));
  if (deck.cards.length > MAX_ROOM_CARDS) throw new Problem('roomCards', deck.cards.length);

  const parts = new Map(form);
  const addresses = new Map<string, string>();
  const media = new Map<string, Blob>();
  for (const address of mediaOf(deck)) {
    // Reading a part waits for nothing, so a thousand of them would hold up every game on the server.
    await nextTurn();
    const part = parts.get(address);
    const name = typeof part === 'object' && (await nameFor(part, stemOf));
    if (!name)
      throw new Problem(
        'roomMedium',
        (typeof part === 'object' ? part.name : address).slice(0, 100),
      );
    addresses.set(address, `media/${name}`);
    media.set(name, part);
  }
  const size = [...media.values()].reduce((sum, { size }) => sum + size, 0);
  if (size > MAX_ROOM_MEGABYTES * 1e6) throw new Problem('roomTooLarge');
  return {
    deck: readdress(deck, (address) => addresses.get(address)),
    media,
    bytes: size + BLOCK * media.size,
  };
}
