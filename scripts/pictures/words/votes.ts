import type { Meaning } from './meanings.js';
import { PICTURES } from './pictures.js';
import { shareOfName, type Term, type Vocabulary } from './vocabulary.js';

/** How other languages use, for one picture, the terms that seem to translate a term. From 0 to 1. */
export interface Vote {
  readonly place: number;
  /** As the picture's whole name. */
  readonly asName: number;
  /** As a part of its name. */
  readonly inName: number;
  /** What the dictionary says of the English ones. */
  readonly signs: Meaning['signs'];
}

/** Languages with many speakers and well-kept keywords, from several families. More would only be slower. */
const VOTERS = 'ar de en es fi fr hi id it ja ko nl pl pt ru sv tr uk vi zh'.split(' ');

/** How likely another term is to be a translation, by the motifs that the two share. */
function likeness(own: Uint8Array, size: number, { motifs }: Term) {
  if (size > 4 * motifs.length || motifs.length > 4 * size) return 0;
  let shared = 0;
  for (const motif of motifs) shared += own[motif] ?? 0;
  const overlap = shared / (size + motifs.length - shared);
  return overlap * overlap * overlap;
}

/** The mean over the languages of their likeliest translation. */
function support(own: Uint8Array, size: number, languages: readonly (readonly Term[])[]) {
  let sum = 0;
  for (const terms of languages) {
    let best = 0;
    for (const term of terms) best = Math.max(best, likeness(own, size, term));
    sum += best;
  }
  return Math.sqrt(sum / languages.length);
}

function translatedSigns(own: Uint8Array, size: number, meanings: readonly Meaning[]) {
  const sums = {
    isSubject: 0,
    isSynonym: 0,
    isNarrower: 0,
    isWider: 0,
    isThing: 0,
    suitsGroup: 0,
    breadth: 0,
  };
  const weights = meanings.map(({ term }) => likeness(own, size, term));
  const total = weights.reduce((sum, weight) => sum + weight, 0.01);
  for (const [at, { signs }] of meanings.entries()) {
    const weight = (weights[at] ?? 0) / total;
    if (!weight) continue;
    for (const name of Object.keys(sums) as (keyof typeof sums)[])
      sums[name] += signs[name] * weight;
  }
  return sums;
}

/** Words of two languages that belong to the same pictures mostly mean the same, so each can vouch for the other. */
export function votesFrom(
  vocabularies: readonly Vocabulary[],
  meanings: readonly (readonly Meaning[])[],
): (term: Term) => Vote[] {
  const voters = vocabularies.filter(({ language }) => VOTERS.includes(language));
  const ballots = PICTURES.map((_, place) => {
    const entries = voters.flatMap(({ entries }) => entries[place] ?? []);
    return {
      names: entries.map(({ terms, names }) => terms.filter(({ text }) => text === names[0])),
      parts: entries.map((entry) => entry.terms.filter((term) => shareOfName(term, entry))),
    };
  });
  // Many terms have the same pictures.
  const known = new Map<string, Vote[]>();
  const own = new Uint8Array(PICTURES.length);

  return ({ pictures, motifs }) => {
    const key = pictures.join();
    const earlier = known.get(key);
    if (earlier) return earlier;
    own.fill(0);
    for (const motif of motifs) own[motif] = 1;
    const votes = pictures.map((place) => ({
      place,
      asName: support(own, motifs.length, ballots[place]?.names ?? []),
      inName: support(own, motifs.length, ballots[place]?.parts ?? []),
      signs: translatedSigns(own, motifs.length, meanings[place] ?? []),
    }));
    known.set(key, votes);
    return votes;
  };
}
