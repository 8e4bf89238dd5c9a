import { lookUp } from './lookup.js';
import { simplify, spell } from './spelling.js';
import type { NamedPicture, WordIndex } from './word-index.js';

/** The pictures for what has been typed so far, the best first. An emoji finds itself. */
export function searchPictures(query: string, indexes: readonly WordIndex[]): NamedPicture[] {
  const start = simplify(spell(query));
  const bare = (emoji: string) => emoji.replaceAll('\ufe0f', '');
  const scores = new Map<string, number>();
  const note = (emoji: string, score: number) =>
    scores.set(emoji, Math.max(score, scores.get(emoji) ?? 0));

  for (const index of indexes) {
    for (const [emoji, fit] of lookUp(query, index).fits) note(emoji, 2 + fit);
    for (const [key, terms] of start ? index.terms : []) {
      const place = key.indexOf(start);
      if (place < 0) continue;
      for (const { fits } of terms)
        for (const [emoji, fit] of fits) note(emoji, fit + Number(place === 0));
    }
    for (const emoji of index.pictures.keys())
      if (bare(emoji) === bare(query.trim())) note(emoji, 3);
  }
  return [...scores]
    .sort(([, a], [, b]) => b - a)
    .flatMap(([emoji]) => indexes[0]?.pictures.get(emoji) ?? []);
}
