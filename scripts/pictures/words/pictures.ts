import { createRequire } from 'node:module';
import type { Group } from '../../../src/pictures/words/word-index.js';
import { annotationsOf } from '../cldr.js';
import { LIBRARY } from '../library.js';
import { PLAIN } from './plain.js';

const GROUPS: Record<string, Group> = {
  Activities: 'a',
  'Animals & Nature': 'n',
  Flags: 's',
  'Food & Drink': 'f',
  Objects: 'o',
  'People & Body': 'p',
  'Smileys & Emotion': 'e',
  Symbols: 's',
  'Travel & Places': 't',
};

/** A search for "finger" in a classroom must not find it. */
const RUDE = '🖕';

export interface Picture {
  readonly emoji: string;
  readonly englishName: string;
  readonly group: Group;
  /** The same for a man, a woman and a person who do the same thing. It is the person's place. */
  readonly motif: number;
  readonly isPlain: boolean;
}

const { categories } = createRequire(import.meta.url)(
  '@iconify-json/fluent-emoji-flat/metadata.json',
) as { categories: Record<string, string[]> };

const groupOf = new Map(
  Object.entries(categories).flatMap(([category, drawings]) =>
    drawings.map((drawing) => [drawing, GROUPS[category]] as const),
  ),
);

const english = annotationsOf('en');
const named = [...LIBRARY].filter(([emoji]) => emoji !== RUDE && english(emoji));

const bare = (emoji: string) => emoji.replaceAll('\ufe0f', '');
const withoutGender = (emoji: string) =>
  bare(emoji)
    .replace(/\u200d[♀♂]/u, '')
    .replace(/^[👨👩]\u200d/u, '🧑\u200d');
const places = new Map(named.map(([emoji], place) => [bare(emoji), place]));
const plain = new Set(Array.from(new Intl.Segmenter().segment(PLAIN), ({ segment }) => segment));

/** The pictures of the library that have names. */
export const PICTURES: readonly Picture[] = named.map(([emoji, drawing], place) => ({
  emoji,
  englishName: english(emoji)?.name ?? '',
  group: groupOf.get(drawing) ?? 's',
  motif: places.get(withoutGender(emoji)) ?? place,
  isPlain: plain.has(withoutGender(emoji)),
}));
