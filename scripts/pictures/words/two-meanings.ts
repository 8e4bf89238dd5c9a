import type { Group } from '../../../src/pictures/words/word-index.js';
import type { Evidence } from './evidence.js';
import { PICTURES, type Picture } from './pictures.js';
import type { Vocabulary } from './vocabulary.js';

/** One picture of a term. */
export interface Use {
  readonly place: number;
  readonly picture: Picture;
  readonly evidence: Evidence;
  readonly fit: number;
}

/** A keyword of more pictures than this, such as "face", does not relate them. */
const MOST_MOTIFS = 15;
/** Pictures are unrelated if less than this share of the languages has a word for both. */
const UNRELATED = 0.15;
const [CONCEIVABLE, POSSIBLE, LIKELY] = [0.03, 0.15, 0.6];
/** The share of a word's use from which a meaning counts. */
const COMMON_MEANING = 0.15;
const MADE_THINGS: readonly Group[] = ['a', 'o', 't'];

/** A heart is as much a feeling as a part of the body. */
const realmOf = ({ group }: Picture) => (group === 'e' ? 'p' : group);

const isColour = ({ picture }: Use) => picture.englishName.endsWith(' circle');

/** Finds among a term's pictures, the best first, one that shows a second meaning. */
export function secondMeaningBy(
  vocabularies: readonly Vocabulary[],
): (uses: Use[]) => Use | undefined {
  /** For each picture, how many languages have a word for both it and each other picture. */
  const links = PICTURES.map((_, place) => {
    const counts = new Uint8Array(PICTURES.length);
    for (const { entries } of vocabularies) {
      const terms = entries[place]?.terms.filter(({ motifs }) => motifs.length <= MOST_MOTIFS);
      for (const other of new Set(terms?.flatMap(({ pictures }) => pictures)))
        counts[other] = (counts[other] ?? 0) + 1;
    }
    return counts;
  });
  const areUnrelated = (a: Use, b: Use) =>
    (links[a.place]?.[b.place] ?? 0) < UNRELATED * vocabularies.length;

  /** It names another thing too. */
  function namesBoth(best: Use, other: Use) {
    if (!other.picture.isPlain) return false;
    const { isHeadOfName, isInName, suitsGroup = 0 } = other.evidence;
    const groups = [best.picture.group, other.picture.group].sort().join('');
    // Many languages call a colour after a fruit or a flower, and a device after a creature.
    if (['fs', 'ns'].includes(groups) && [best, other].some(isColour))
      return other.fit >= LIKELY || (!isInName && suitsGroup >= COMMON_MEANING);
    if (!isHeadOfName) return false;
    return groups === 'no'
      ? other.fit >= CONCEIVABLE
      : other.fit >= POSSIBLE && areUnrelated(best, other);
  }

  /** It is a keyword of a thing that no other language connects with the best, as "bat" is of cricket. */
  const strays = (best: Use, other: Use) =>
    best.picture.group !== 's' &&
    MADE_THINGS.includes(other.picture.group) &&
    !other.evidence.isInName &&
    areUnrelated(best, other);

  return (uses) => {
    const [best] = uses;
    if (!best) return undefined;
    const others = uses.filter(({ picture }) => realmOf(picture) !== realmOf(best.picture));
    const stray = others.filter((other) => strays(best, other));
    const named = others.find((other) => namesBoth(best, other));
    return named ?? (stray.length >= uses.length / 2 ? stray[0] : undefined);
  };
}
