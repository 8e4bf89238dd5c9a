import type { IncomingMessage } from 'node:http';
import * as v from 'valibot';
import { Problem } from '../../deck/problem.js';
import { MAX_RESULTS, MAX_ROOM_CARDS } from '../../deck/room-limits.js';
import type { Result } from '../../rules/homework.js';
import { MAX_NAME } from '../../rules/protocol.js';
import { whole } from '../rooms/games/schema.js';
import { checked, parsed } from '../sockets/messages.js';
import type { Decks, Published } from './decks.js';

/** Enough for the words of every pair of the largest deck. */
export const MAX_RESULT_BYTES = 600_000;

const pair = v.pipe(v.string(), v.regex(/^[\w-]{5}$/));
const listOf = <Item>(item: v.GenericSchema<unknown, Item>) =>
  v.pipe(v.array(item), v.maxLength(MAX_ROOM_CARDS));

/** It leaves out the words that a page sends. A report has the deck's own. */
const attempt = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{8,64}$/)),
  name: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxCodePoints(MAX_NAME)),
  grade: whole(0, 100),
  seconds: v.pipe(v.number(), v.minValue(0), v.maxValue(1e8)),
  pairs: listOf(pair),
  missed: listOf(v.object({ pair })),
});

type Stored = v.InferOutput<typeof attempt> & { readonly at: string };

async function readBody(request: IncomingMessage) {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    length += (chunk as Buffer).length;
    if (length > MAX_RESULT_BYTES) throw new Problem('resultTooLarge');
    chunks.push(chunk as Buffer);
  }
  return Buffer.concat(chunks).toString();
}

/** Resolves to whether the attempt is new, once it is on disk. */
export async function handIn(
  { collection }: Decks,
  { key }: Published,
  request: IncomingMessage,
): Promise<boolean> {
  const sent = checked(attempt, parsed(await readBody(request)));
  const stored: Stored = { ...sent, at: new Date().toISOString() };
  const outcome = await collection.addResult(key, sent.id, JSON.stringify(stored), MAX_RESULTS);
  if (outcome === 'gone') throw new Problem('homeworkGone');
  if (outcome === 'full') throw new Problem('resultsFull');
  return outcome === 'added';
}

/** A deck's results as a JSON list, the oldest first. It comes in pieces, since it can be very long. */
export async function resultsOf(decks: Decks, published: Published): Promise<Iterable<string>> {
  const words = new Map((await decks.editionOf(published)).words);
  const stored = (await decks.collection.results(published.key))
    .map((text) => JSON.parse(text) as Stored)
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));

  return (function* () {
    yield '[';
    for (const [index, one] of stored.entries()) {
      const missed = one.missed.map(({ pair }) => ({ pair, words: words.get(pair) ?? [] }));
      yield `${index ? ',' : ''}${JSON.stringify({ ...one, missed } satisfies Result)}`;
    }
    yield ']';
  })();
}
