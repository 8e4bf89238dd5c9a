import * as v from 'valibot';
import { SIDE_PILES } from '../../deck/values.js';
import { emojiAt } from '../../deck/emoji-address.js';
import { typeOf } from '../../media/medium.js';
import { PREFIX } from '../results/records.js';

/** A backup is a zip of this file, and of each deck's media under `decks/ID/`. */
export const INDEX = 'flipdeck-backup.json';
/** A change of shape raises it, and every earlier version must still be read. */
export const VERSION = 2;

export const pathOf = (deckId: string, address: string): string => `decks/${deckId}/${address}`;

export const photoPathOf = (address = ''): string => `photos/${address}`;

const text = v.optional(v.string());
const number = v.number();
const places = v.array(number);
const key = v.pipe(v.string(), v.startsWith(PREFIX));

/** Fields keep their order, so that a restored deck equals the stored one as JSON too. */
const shaped = <Entries extends v.ObjectEntries>(entries: Entries) => {
  const schema = v.object(entries);
  return v.custom<v.InferOutput<typeof schema>>((input) => v.is(schema, input));
};

const medium = v.optional(
  v.pipe(
    v.string(),
    v.check((address) => !!(emojiAt(address) ?? typeOf(address))),
  ),
);
const faceWith = (address: typeof medium | typeof text) =>
  v.object({ text, lang: text, alt: text, credit: text, image: address, audio: address });
const cardWith = (face: ReturnType<typeof faceWith>) =>
  v.object({
    id: text,
    face,
    match: v.optional(face),
    note: text,
    copies: v.optional(number),
    pile: v.optional(v.picklist(SIDE_PILES)),
  });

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

const savedGame = <Data extends v.ObjectEntries, Deal extends v.ObjectEntries>(
  data: Data,
  deal: Deal,
) =>
  v.object({
    game: v.object({
      id: v.string(),
      key,
      date: number,
      underWay: v.boolean(),
      data: shaped(data),
    }),
    deal: v.object(deal),
  });

const memoryGame = savedGame(
  {
    pairs: number,
    state: v.object({
      options: v.object({}),
      time: number,
      turned: places,
      found: places,
      seen: places,
      missed: v.array(v.string()),
    }),
  },
  {
    cards: v.array(v.object({ face: faceWith(text), look: number })),
    pairs: v.record(v.string(), cardWith(faceWith(text))),
    pile: places,
    spares: v.optional(number),
    round: v.optional(
      v.object({
        progress: v.object({
          deck: number,
          size: number,
          round: number,
          left: places,
          missed: places,
          names: v.optional(v.array(v.string())),
        }),
        places: v.record(v.string(), places),
        rounds: number,
      }),
    ),
  },
);

/** The player's own photo is a file of the backup, under `photos/`. */
const puzzle = savedGame(
  {
    placed: number,
    total: number,
    state: v.object({
      options: v.object({}),
      time: number,
      tiles: places,
      moves: v.array(v.object({ from: number, to: number })),
    }),
  },
  { picture: faceWith(text), tiles: places, album: number },
);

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

export const indexSchema = v.object({
  version: v.picklist([1, VERSION]),
  decks: v.array(deck),
  results: v.array(result),
  games: v.array(v.union([memoryGame, puzzle])),
  practice: v.array(practice),
  // Version 1 has neither.
  homework: v.optional(v.array(homework), []),
  rounds: v.optional(v.array(round), []),
  preferences: v.record(v.string(), v.string()),
});
