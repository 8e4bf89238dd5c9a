import type { Card } from '../../deck/deck.js';
import { standardDeck } from '../../deck/standard.js';
import { STANDARD } from '../games/table.js';
import { en, type AppStrings } from '../strings.js';
import type { OpenEntry } from './entry.js';
import { CHINESE, pictureFace, PICTURES } from './pictures.js';

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, n) => from + n);

/** Every sum or product of two numbers in the range, smaller number first. */
const arithmetic = (from: number, to: number, sign: string, of: (a: number, b: number) => number) =>
  range(from, to).flatMap((a) =>
    range(a, to).map((b) => ({
      // No-break spaces keep a sum on one line.
      face: { text: `${a}\u00a0${sign}\u00a0${b}` },
      match: { text: String(of(a, b)) },
    })),
  );

/** The built-in decks. Only titles and alt text follow the language. */
export function catalog(strings: AppStrings): OpenEntry[] {
  const { decks: titles, sceneNames } = strings;
  const twins = (pictures: readonly string[]) =>
    pictures.map((emoji) => ({ face: pictureFace(emoji, strings) }));
  const english = PICTURES.words.map((emoji) => ({
    face: pictureFace(emoji, strings),
    match: { text: pictureFace(emoji, en).alt, lang: 'en' },
  }));
  const chinese = PICTURES.words.map((emoji, place) => ({
    face: pictureFace(emoji, strings),
    match: { text: CHINESE.words[place], lang: 'zh' },
    note: [CHINESE.words[place], CHINESE.pinyin[place]].join(' '),
  }));

  const entry = (
    id: keyof typeof titles,
    hue: number,
    cards: readonly Card[],
    shown = 0,
  ): OpenEntry => ({
    id,
    origin: 'built-in',
    title: titles[id],
    pairs: cards.length,
    // The puzzle has a deck of its own.
    pictures: 0,
    deck: { version: 1, title: titles[id], cards },
    cover: cards
      .slice(shown, shown + 3)
      .flatMap(({ face, match }) => (match ? [face, match] : [face]))
      .slice(0, 3),
    hue,
  });

  const scenes = Object.entries(sceneNames).map(([image, alt]) => ({ face: { image, alt } }));

  return [
    entry('animals', 32, twins(PICTURES.animals)),
    entry('fruit', 355, twins(PICTURES.fruit), 3),
    entry('vehicles', 195, twins(PICTURES.vehicles), 2),
    entry('nature', 105, twins(PICTURES.nature)),
    entry('english', 220, english),
    entry('chinese', 48, chinese, 1),
    entry(
      'sums',
      268,
      arithmetic(1, 9, '+', (a, b) => a + b),
      18,
    ),
    entry(
      'times-tables',
      150,
      arithmetic(2, 9, '×', (a, b) => a * b),
      31,
    ),
    {
      ...entry('scenes', 205, scenes),
      pairs: 0,
      pictures: scenes.length,
    },
    { ...entry(STANDARD, 140, standardDeck.cards, 11), pairs: 0 },
  ];
}
