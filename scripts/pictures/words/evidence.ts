import { simplify } from '../../../src/pictures/words/spelling.js';
import { meaningsIn, type Meaning } from './meanings.js';
import { PICTURES } from './pictures.js';
import type { Entry, Term, Vocabulary } from './vocabulary.js';

/** How much of a picture's name a term is, from 0 to 1. In a longer name its last letter may change. */
function shareOfName({ text }: Term, { names }: Entry) {
  const stem = text.length > 4 ? text.slice(0, -1) : text;
  const shareOf = (name: string) =>
    name === text ? 1 : name.includes(stem) ? Math.min(0.8, text.length / name.length) : 0;
  return Math.max(0, ...names.map(shareOf));
}

/** What all languages together say of one picture. */
interface Consensus {
  /** Each language's whole name. */
  readonly names: readonly Term[];
  /** The terms inside each language's name. */
  readonly parts: readonly (readonly Term[])[];
  /** How many languages have each spelling as their name, or as a word of it. */
  readonly spellings: ReadonlyMap<string, number>;
}

function consensusOf(place: number, vocabularies: readonly Vocabulary[]): Consensus {
  const entries = vocabularies.flatMap(({ entries }) => entries[place] ?? []);
  const spellings = new Map<string, number>();
  for (const { names } of entries)
    for (const name of new Set(names.map(simplify)))
      spellings.set(name, (spellings.get(name) ?? 0) + 1);
  return {
    names: entries.flatMap(({ terms, names }) => terms.find(({ text }) => text === names[0]) ?? []),
    parts: entries.map((entry) => entry.terms.filter((term) => shareOfName(term, entry))),
    spellings,
  };
}

/** Says how alike a term is to others, by the motifs that they share, from 0 to 1. */
function likenessTo({ motifs }: Term) {
  const own = new Uint8Array(PICTURES.length);
  for (const motif of motifs) own[motif] = 1;
  return (other: Term) => {
    const sizes = [motifs.length, other.motifs.length] as const;
    // Too unlike to matter, and most of the work.
    if (sizes[0] > 6 * sizes[1] || sizes[1] > 6 * sizes[0]) return 0;
    let shared = 0;
    for (const motif of other.motifs) shared += own[motif] ?? 0;
    return shared / (sizes[0] + sizes[1] - shared);
  };
}

function most<Item>(items: readonly Item[], measure: (item: Item) => number) {
  return items.reduce((best, item) => Math.max(best, measure(item)), 0);
}

function mean<Item>(items: readonly Item[], measure: (item: Item) => number) {
  return items.reduce((sum, item) => sum + measure(item), 0) / (items.length || 1);
}

/** The signs of the English keywords that are most like a term, each weighed by how like it is. */
function translatedSigns(meanings: readonly Meaning[], likeness: (other: Term) => number) {
  const weights = meanings.map(({ term }) => likeness(term) ** 3);
  const total = weights.reduce((sum, weight) => sum + weight, 0.01);
  const sums: Record<string, number> = {};
  meanings.forEach(({ signs }, at) => {
    for (const [name, value] of Object.entries(signs))
      sums[name] = (sums[name] ?? 0) + (value * (weights[at] ?? 0)) / total;
  });
  return sums;
}

/** Whether a language puts the noun last, as in "red apple", or first, as in "pomme rouge". */
function headSideOf({ entries }: Vocabulary) {
  const [red = '', green = ''] = ['🍎', '🍏'].map(
    (apple) => entries[PICTURES.findIndex(({ emoji }) => emoji === apple)]?.names[0],
  );
  return red.slice(0, 2) === green.slice(0, 2) ? 'startsWith' : 'endsWith';
}

export type Evidence = Record<string, number>;

/**
 * CLDR's keywords say what a picture has to do with, and not what it shows: the owl has "wisdom". This
 * gathers, for each picture of a term, the signs that the term is what one would call it.
 */
export function evidenceFrom(
  vocabularies: readonly Vocabulary[],
): (term: Term, vocabulary: Vocabulary) => Evidence[] {
  const consensus = PICTURES.map((_, place) => consensusOf(place, vocabularies));
  const english = vocabularies.find(({ language }) => language === 'en') as Vocabulary;
  const meanings = meaningsIn(english);
  const known = new Map<string, { asName: number; inName: number; signs: Evidence }[]>();

  /** How other languages use the terms that are like this one. Many terms have the same pictures. */
  function votesOn(term: Term) {
    const key = term.pictures.join();
    let votes = known.get(key);
    if (votes) return votes;
    const likeness = likenessTo(term);
    votes = term.pictures.map((place) => {
      const { names = [], parts = [] } = consensus[place] ?? {};
      return {
        asName: Math.sqrt(mean(names, (name) => likeness(name) ** 3)),
        inName: Math.sqrt(mean(parts, (terms) => most(terms, likeness) ** 3)),
        signs: translatedSigns(meanings[place] ?? [], likeness),
      };
    });
    known.set(key, votes);
    return votes;
  }

  const headSides = new Map(vocabularies.map((one) => [one, headSideOf(one)]));

  return (term, vocabulary) => {
    const { entries } = vocabulary;
    const headSide = headSides.get(vocabulary) ?? 'endsWith';
    const votes = votesOn(term);
    const plain = simplify(term.text);
    const uses = term.pictures.map((place, at) => {
      const entry = entries[place] as Entry;
      const picture = PICTURES[place] as (typeof PICTURES)[number];
      return { place, entry, picture, share: shareOfName(term, entry), ...votes[at]! };
    });
    const isAlone = Number(term.motifs.length === 1);
    const best = {
      share: most(uses, ({ share }) => share),
      asName: most(uses, ({ asName }) => asName),
      inName: most(uses, ({ inName }) => inName),
    };
    const inNames = mean(uses, ({ share }) => Number(share > 0));
    const plainMotifs = new Set(uses.flatMap(({ picture }) => (picture.isPlain ? picture.motif : [])));
    const groupShares = new Map<string, number>();
    for (const { picture } of uses)
      groupShares.set(picture.group, (groupShares.get(picture.group) ?? 0) + 1 / uses.length);

    return uses.map(({ place, entry, picture, share, asName, inName, signs }) => {
      const isName = Number(share === 1);
      const elsewhere = (consensus[place]?.spellings.get(plain) ?? 0) - isName;
      // An English word needs no translation, and nor does one that is spelled like it.
      const meaning = meanings[place]?.find((one) => one.term.text === plain || one.term === term);
      return {
        ...(meaning?.signs ?? signs),
        isPlain: Number(picture.isPlain),
        plainRivals: picture.isPlain ? Math.log(plainMotifs.size) / 2 : 0,
        plainInName: Number(picture.isPlain && share > 0),
        isName,
        isPlainName: Number(picture.isPlain) * isName,
        isWordOfName: Number(entry.names.some((name) => ` ${name} `.includes(` ${term.text} `))),
        isHeadOfName: Number(entry.names.some((name) => name[headSide](term.text))),
        isInName: Number(share > 0),
        share,
        shareBehindBest: best.share - share,
        namesAnother: Number(best.share === 1 && !isName),
        nameElsewhere: Math.log1p(Math.max(0, elsewhere)) / 2,
        asName: asName * (1 - isAlone),
        inName: inName * (1 - isAlone),
        asNameBehindBest: best.asName - asName,
        inNameBehindBest: best.inName - inName,
        isAlone,
        aloneAsName: asName * isAlone,
        spread: Math.log(term.motifs.length) / 3,
        inNames,
        groupShare: groupShares.get(picture.group) ?? 0,
        keywords: Math.log(entry.terms.length) / 2,
        englishWords: Math.log(picture.englishName.split(' ').length),
        isGendered: Number(picture.motif !== place),
        isSymbol: Number(picture.group === 's'),
        isSmiley: Number(picture.group === 'e'),
        isPerson: Number(picture.group === 'p'),
      };
    });
  };
}
