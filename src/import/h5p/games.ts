import { MAX_CARDS, MAX_CHARACTERS, type Card, type Deck, type Face } from '../../deck/deck.js';
import { Problem } from '../../deck/problem.js';
import type { Skipped } from '../source.js';
import { creditOf, fieldsOf, listOf, pathOf, plainText, type Fields } from './fields.js';

export interface MergedGames {
  /** Its addresses are paths in the package, and its faces may be blank. */
  readonly deck: Deck;
  /** For the first path of a sound, the same sound in each of its formats. */
  readonly alternatives: ReadonlyMap<string, readonly string[]>;
  readonly shortened: readonly Skipped[];
}

/** Merges Memory Games into one deck. */
export function mergeGames(games: readonly Fields[], title: unknown): MergedGames {
  const entries = games.flatMap(({ cards }) => (Array.isArray(cards) ? (cards as unknown[]) : []));
  if (entries.length === 0) throw new Problem('empty');
  if (entries.length > MAX_CARDS) throw new Problem('tooManyCards', entries.length);
  const alternatives = new Map<string, string[]>();
  const shortened: Skipped[] = [];

  function fit(text: string | undefined, place: Skipped['place']): string | undefined {
    if (!text || text.length <= MAX_CHARACTERS) return text;
    const kept = Array.from(text.slice(0, 2 * MAX_CHARACTERS))
      .slice(0, MAX_CHARACTERS)
      .join('');
    if (kept !== text) shortened.push({ place, cause: ['shortenedText'] });
    return kept;
  }

  function faceOf(picture: unknown, alt: unknown, sound: unknown, place: number): Face {
    const paths = listOf(sound).flatMap((file) => pathOf(file) ?? []);
    const [audio] = paths;
    if (audio) alternatives.set(audio, paths);
    const credits = new Set([picture, ...listOf(sound)].filter(pathOf).map(creditOf));
    const credit = [...credits].filter(Boolean).join('; ');
    return {
      image: pathOf(picture),
      alt: fit(plainText(alt), place),
      audio,
      credit: fit(credit, place),
    };
  }

  function cardOf(entry: unknown, index: number): Card {
    const fields = fieldsOf(entry);
    // In version 1.0, an entry is a bare picture.
    const face = faceOf(fields.image ?? entry, fields.imageAlt, fields.audio, index + 1);
    const match = faceOf(fields.match, fields.matchAlt, fields.matchAudio, index + 1);
    return {
      face,
      match: (match.image ?? match.audio) ? match : undefined,
      note: fit(plainText(fields.description), index + 1),
    };
  }

  const deck: Deck = {
    version: 1,
    title: fit(plainText(title), 'h5p.json'),
    back: games.map(({ lookNFeel }) => pathOf(fieldsOf(lookNFeel).cardBack)).find(Boolean),
    cards: entries.map(cardOf),
  };
  return { deck, alternatives, shortened };
}
