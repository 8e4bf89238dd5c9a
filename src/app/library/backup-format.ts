import * as v from 'valibot';
import { emojiAt } from '../../deck/emoji-address.js';
import { typeOf } from '../../media/medium.js';
import {
  cardWith,
  faceWith,
  key,
  number,
  places,
  shaped,
  text,
  type GameBackup,
} from '../games/backup.js';

/** A backup is a zip of this file, and of each deck's media under `decks/ID/`. */
export const INDEX = 'flipdeck-backup.json';
/** A change of shape raises it, and every earlier version must still be read. */
export const VERSION = 2;

export const pathOf = (deckId: string, address: string): string => `decks/${deckId}/${address}`;

const medium = v.optional(
  v.pipe(
    v.string(),
    v.check((address) => !!(emojiAt(address) ?? typeOf(address))),
  ),
);

const deck = v.object({
  id: v.pipe(v.string(), v.regex(/^\w+-[\w-]+$/)),
  changed: number,
  deck: shaped({
    version: v.literal(1),
    title: text,
    back: medium,
    theme: v.optional(v.object({ accent: text, logo: medium, message: text })),
    decklist: v.optional(v.boolean()),
    cards: v.array(cardWith(faceWith(medium))),
  }),
});

const result = v.looseObject({
  key,
  level: v.string(),
  date: number,
  game: text,
  pairs: v.optional(number),
  won: v.boolean(),
  moves: number,
  seconds: number,
  score: v.nullable(number),
  stars: number,
  points: v.optional(v.array(number)),
});

const practice = v.object({
  deckId: v.string(),
  rounds: number,
  known: number,
  games: v.optional(v.array(v.string())),
  marks: v.array(v.object({ id: text, faces: places, streak: number, due: number })),
});

const pairs = v.array(v.object({ pair: v.string(), words: v.array(v.string()) }));
const server = v.pipe(v.string(), v.url(), v.startsWith('http'));

const handIns = v.array(
  v.object({
    id: v.string(),
    name: v.string(),
    grade: number,
    seconds: number,
    pairs: v.array(v.string()),
    missed: pairs,
    at: v.pipe(v.string(), v.isoTimestamp()),
  }),
);

const homework = v.object({
  assigned: v.object({
    id: v.string(),
    deckId: v.string(),
    title: v.string(),
    publication: v.optional(
      v.object({
        server,
        shared: server,
        owner: v.string(),
        version: v.optional(number),
        ownNames: v.optional(v.record(v.string(), v.string())),
      }),
    ),
    editions: v.record(v.string(), pairs),
    deleted: v.optional(v.array(v.string())),
    pupils: v.optional(number),
  }),
  results: handIns,
});

const round = v.object({
  id: v.string(),
  deckId: v.string(),
  title: v.string(),
  date: number,
  pairs,
  results: handIns,
});

export const indexSchema = (games: readonly GameBackup[]) =>
  v.object({
    version: v.picklist([1, VERSION]),
    decks: v.array(deck),
    results: v.array(result),
    games: v.array(v.union(games.map(({ schema }) => schema))),
    practice: v.array(practice),
    // Version 1 has neither.
    homework: v.optional(v.array(homework), []),
    rounds: v.optional(v.array(round), []),
    preferences: v.record(v.string(), v.string()),
  });
