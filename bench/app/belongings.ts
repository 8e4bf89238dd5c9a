import { zipSync } from 'fflate';
import { crc32, deflateSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import type { Card } from '../../src/deck/deck.js';
import { seeded } from '../../src/deck/random.js';
import type { Result } from '../../src/store/database.js';
import { listingOf } from '../../src/store/decks.js';

/** How much a user has made and played. */
export interface Scale {
  readonly decks: number;
  readonly results: number;
  /** On the boards of words and of photos. */
  readonly cards: number;
  readonly zipped: number;
}

const ALPHABETS = [
  'aeiouäbdfghklmnrstß',
  'аеиоубвгдклмнпрст',
  '山川日月火水木金土人口手',
  'ابتثجدرسعفقلمن',
];

/** Phrases of one to four words of uneven length, in four scripts. */
export function phraseCards(seed: string, count: number): Card[] {
  const random = seeded(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  const phrase = (letters = '') => {
    const word = () => Array.from({ length: 2 + below(9) }, () => letters[below(letters.length)]);
    return Array.from({ length: 1 + below(4) }, () => word().join('')).join(' ');
  };
  return Array.from({ length: count }, (_, number) => ({
    face: { text: `${phrase(ALPHABETS[0])} ${number}` },
    match: { text: phrase(ALPHABETS[below(ALPHABETS.length)]) },
  }));
}

/** Half are of one level that is played daily, and the rest lie all over the library. */
function resultsOf({ decks, results }: Scale): Result[] {
  const random = seeded('results');
  return Array.from({ length: results }, (_, number) => {
    const pairs = number % 2 ? 8 : 2 + Math.floor(random() * 3);
    const deckId = number % 2 ? 'animals' : `deck${Math.floor(random() * (decks - 3))}`;
    return {
      key: `flipdeck:memory/${deckId}?pairs=${pairs}`,
      level: `${pairs}/0/0/0`,
      date: 1.7e12 + number * 1e6,
      pairs,
      won: true,
      moves: pairs + Math.floor(random() * 20),
      seconds: 10 + 90 * random(),
      score: Math.floor(random() * 100),
      stars: 2,
    };
  });
}

type Key = string | string[];

/** Runs in the page, whose app has made the database. A medium is given in base64. */
async function write(stores: Record<string, (readonly [unknown, Key?])[]>) {
  const opening = indexedDB.open('flipdeck');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction(Object.keys(stores), 'readwrite');
  for (const [name, entries] of Object.entries(stores)) {
    for (const [value, key] of entries) {
      const bytes =
        name === 'media' && Uint8Array.from(atob(value as string), (one) => one.charCodeAt(0));
      transaction
        .objectStore(name)
        .put(bytes ? new Blob([bytes], { type: 'image/jpeg' }) : value, key);
    }
  }
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}

/** Fills the app's storage. The newest decks are `words` and `photos`, each of one whole board. */
export function store(page: Page, scale: Scale, photos: readonly string[]): Promise<void> {
  const pairs = scale.cards / 2;
  const addresses = Array.from(
    { length: pairs },
    (_, number) => `media/${String(number).padStart(16, '0')}.jpg`,
  );
  const decks = [
    { id: 'haystack', cards: [{ face: { text: 'needle' } }] },
    ...Array.from({ length: scale.decks - 3 }, (_, number) => ({
      id: `deck${number}`,
      cards: phraseCards(`deck${number}`, 10 + ((number * 7) % 50)),
    })),
    { id: 'photos', cards: addresses.map((image) => ({ face: { image } })) },
    { id: 'words', cards: phraseCards('words', pairs) },
  ].map(({ id, cards }) => ({ id, deck: { version: 1 as const, title: id, cards } }));
  return page.evaluate(write, {
    drafts: decks.map(({ id, deck }) => [deck, id] as const),
    listings: decks.map(({ id, deck }, number) => [listingOf(id, deck, 1.7e12 + number)] as const),
    media: addresses.map((address, number): [unknown, Key] => [
      photos[number],
      ['photos', address],
    ]),
    results: resultsOf(scale).map((result) => [result] as const),
  });
}

/** A PNG of one pixel, whose colour is this number. */
function pixel(number: number) {
  const word = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (name: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(name), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([word(1), word(1), Buffer.from([8, 2, 0, 0, 0])])),
    chunk('IDAT', deflateSync(word(number))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

export const tinyPictures = (count: number): Uint8Array =>
  zipSync(
    Object.fromEntries(
      Array.from({ length: count }, (_, number) => [`IMG_${number}.png`, pixel(number)]),
    ),
  );
