import type { IncomingMessage } from 'node:http';
import * as v from 'valibot';
import { pairName } from '../../deck/pair-name.js';
import { Problem } from '../../deck/problem.js';
import { MAX_RESULTS, MAX_ROOM_CARDS } from '../../deck/room-limits.js';
import type { Result } from '../../rules/homework.js';
import { MAX_NAME } from '../../rules/protocol.js';
import { digest } from '../secrets.js';
import { checked, parsed, whole } from '../sockets/messages.js';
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

/** Each piece costs a trip to the thread that compresses, and a long one holds up all other requests. */
const PIECE_LENGTH = 64_000;

/** A JSON list of what `write` makes of each stored result. It comes in pieces, since it can be very long. */
function* inPieces(stored: readonly string[], write = (text: string) => text) {
  let [piece, read] = ['[', 0];
  for (const [index, text] of stored.entries()) {
    piece += `${index ? ',' : ''}${write(text)}`;
    read += text.length;
    if (Math.max(piece.length, read) < PIECE_LENGTH) continue;
    yield piece;
    [piece, read] = ['', 0];
  }
  yield `${piece}]`;
}

/** `handIn` writes it last, and ISO dates sort as text. Parsing every result at once would take seconds. */
const arrivalOf = (text: string) => text.slice(text.lastIndexOf('"at":'));

async function oldestFirst({ collection }: Decks, { key }: Published) {
  return (await collection.results(key))
    .map((text) => ({ text, at: arrivalOf(text) }))
    .sort((a, b) => Number(a.at > b.at) - Number(a.at < b.at))
    .map(({ text }) => text);
}

/** A deck's results as JSON, each with the words of the pairs that it missed. */
export async function resultsOf(decks: Decks, published: Published): Promise<Iterable<string>> {
  const words = new Map((await decks.editionOf(published)).words);
  return inPieces(await oldestFirst(decks, published), (text) => {
    const one = JSON.parse(text) as Stored;
    const missed = one.missed.map(({ pair }) => ({ pair, words: words.get(pair) ?? [] }));
    return JSON.stringify({ ...one, missed } satisfies Result);
  });
}

/**
 * The same for a report that is kept open: with each pair's words and each list of asked pairs
 * once, and not at all if the `known` version still holds.
 */
export async function reportOf(
  decks: Decks,
  published: Published,
  known: string | null,
): Promise<Iterable<string> | undefined> {
  const ids = await decks.collection.resultIds(published.key);
  const version = digest([published.edition, ...ids.sort()].join());
  if (version === known) return undefined;
  const { deck, words } = await decks.editionOf(published);
  const pairs = deck.cards.map(pairName);
  const stored = await oldestFirst(decks, published);
  const lists = new Map<string, number>();
  function shorten(text: string) {
    const one = JSON.parse(text) as Stored;
    const asked = JSON.stringify(one.pairs);
    if (!lists.has(asked)) lists.set(asked, lists.size);
    const missed = one.missed.map(({ pair }) => pair);
    return JSON.stringify({ ...one, pairs: lists.get(asked), missed });
  }
  return (function* () {
    yield `{"version":"${version}","pairs":${JSON.stringify(pairs)},`;
    yield `"words":${JSON.stringify(words)},"results":`;
    yield* inPieces(stored, shorten);
    yield ',"lists":';
    yield* inPieces([...lists.keys()]);
    yield '}';
  })();
}
