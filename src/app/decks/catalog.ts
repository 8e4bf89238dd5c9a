import { SCENES } from '../../../components/puzzle/scenes/index.js';
import type { Card, Face } from '../../deck/deck.js';
import type { Language } from '../strings/language.js';
import type { OpenEntry } from './entry.js';
import { PICTURES, type Picture } from './pictures.js';

const word = ([, en, zh]: Picture, language: Language) => ({ en, zh })[language];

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

/** The built-in decks, with titles and alt text in the player's language. */
export function catalog(lang: Language): OpenEntry[] {
  const drawing = (picture: Picture): Face => ({
    image: `art/${picture[0]}.svg`,
    alt: word(picture, lang),
    lang,
  });
  const twins = (pictures: Picture[]) => pictures.map((picture) => ({ face: drawing(picture) }));
  const vocabulary = (target: Language) =>
    PICTURES.words.map((picture) => ({
      face: drawing(picture),
      match: { text: word(picture, target), lang: target },
      note: target === 'zh' ? `${picture[2]} ${picture[3] ?? ''}` : undefined,
    }));

  const entry = (
    id: string,
    [en, zh]: [string, string],
    hue: number,
    cards: Card[],
    shown = 0,
  ): OpenEntry => ({
    id,
    origin: 'built-in',
    title: { en, zh }[lang],
    pairs: cards.length,
    // Drawings on no background make poor puzzles.
    pictures: 0,
    deck: { version: 1, title: { en, zh }[lang], cards },
    cover: cards
      .slice(shown, shown + 2)
      .flatMap(({ face, match }) => (match ? [face, match] : [face]))
      .slice(0, 2),
    hue,
  });

  const scenes = Object.entries(SCENES).map(([image, names]) => ({
    face: { image, alt: names?.[lang] },
  }));

  return [
    entry('animals', ['Animals', '动物'], 32, twins(PICTURES.animals)),
    entry('fruit', ['Fruit', '水果'], 355, twins(PICTURES.fruit), 3),
    entry('vehicles', ['Vehicles', '交通工具'], 195, twins(PICTURES.vehicles), 2),
    entry('nature', ['Nature', '大自然'], 105, twins(PICTURES.nature)),
    entry('english', ['English words', '英语单词'], 220, vocabulary('en')),
    entry('chinese', ['Chinese words', '汉语词语'], 48, vocabulary('zh'), 1),
    entry(
      'sums',
      ['Sums', '加法'],
      268,
      arithmetic(1, 9, '+', (a, b) => a + b),
      18,
    ),
    entry(
      'times-tables',
      ['Times tables', '乘法口诀'],
      150,
      arithmetic(2, 9, '×', (a, b) => a * b),
      31,
    ),
    {
      ...entry('scenes', ['Picture puzzle', '拼图'], 205, scenes),
      pairs: 0,
      pictures: scenes.length,
    },
  ];
}
