import type { Attributes } from '../export/markup.js';
import { defaultPairs } from '../rules/memory/memory.js';
import type { Entry } from './decks/entry.js';
import { prefer, preference } from './preferences.js';
import type { AppStrings } from './strings/en.js';

/** The attributes of `<memory-game>` that a level may set, in the order that names them. */
const ATTRIBUTES = ['pairs', 'preview', 'matched', 'time-limit', 'relaxed'] as const;
const SIZES = [2, 3, 4, 6, 8, 10, 12, 15, 18, 24, 32];

/** Attribute values as a link gives them. The game itself checks them, and says what is wrong. */
export type Level = Partial<Record<(typeof ATTRIBUTES)[number], string>>;

export function readLevel(query: string | URLSearchParams): Level {
  const given = new URLSearchParams(query);
  const entries = ATTRIBUTES.flatMap((name) => {
    const value = given.get(name);
    const isDefault = value === '0' || value === (name === 'matched' ? 'keep' : 'false');
    if (value === null || (isDefault && name !== 'pairs')) return [];
    return [[name, name === 'relaxed' ? '1' : value] as const];
  });
  const level: Level = { pairs: '8', ...Object.fromEntries(entries) };
  if (level.relaxed) delete level['time-limit'];
  return level;
}

/** The level's one name, in links and in stored keys. */
export const levelName = (level: Level): string => new URLSearchParams(level).toString();

/** What `<memory-game>` needs in order to play a level. */
export const attributesOf = (level: Level, speak = false): Attributes => ({
  ...level,
  ...(level.relaxed && { relaxed: '' }),
  ...(speak && { speak: '' }),
});

type Sized = Pick<Entry, 'id' | 'pairs'>;

const usualLevel = ({ pairs }: Sized): Level => ({ pairs: String(defaultPairs(pairs)) });

export function rememberedLevel(entry: Sized): Level {
  const name = preference(`level:${entry.id}`);
  return name ? levelWithin(entry, readLevel(name)) : usualLevel(entry);
}

/** The usual level is not pinned, so that it grows with a deck that is being written. */
export function rememberLevel(entry: Sized, level: Level): void {
  const name = levelName(level);
  prefer(`level:${entry.id}`, name === levelName(usualLevel(entry)) ? '' : name);
}

export const speaks = (deckId: string): boolean => preference(`speak:${deckId}`) === 'on';

export const sizesFor = ({ pairs }: Sized): number[] =>
  [...new Set([...SIZES, defaultPairs(pairs)])]
    .filter((size) => size <= pairs)
    .sort((a, b) => a - b);

/** The level with no more pairs than the deck has, so that it is named for what is played. */
export const levelWithin = ({ pairs }: Sized, level: Level): Level =>
  Number(level.pairs) > pairs ? { ...level, pairs: String(pairs) } : level;

/** The same level with more pairs, if the deck has them. */
export function nextLevel(level: Level, entry: Sized): Level | undefined {
  const pairs = sizesFor(entry).find((size) => size > Number(level.pairs));
  return pairs ? { ...level, pairs: String(pairs) } : undefined;
}

export const duration = (seconds: number, strings: AppStrings): string =>
  seconds >= 60 && seconds % 60 === 0 ? strings.minutes(seconds / 60) : strings.seconds(seconds);

export function describeLevel(level: Level, strings: AppStrings): string {
  const [pairs, preview, limit] = [level.pairs, level.preview, level['time-limit']].map(Number);
  const traits = [
    pairs ? strings.pairs(pairs) : strings.level,
    preview && strings.withPreview(duration(preview, strings)),
    limit && strings.withLimit(duration(limit, strings)),
    level.matched && strings.removed,
    level.relaxed && strings.relaxed,
  ];
  return traits.filter(Boolean).join(' · ');
}
