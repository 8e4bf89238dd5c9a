import { simplify } from '../../../src/pictures/words/spelling.js';
import { meaningsIn } from './meanings.js';
import { PICTURES, type Picture } from './pictures.js';
import { shareOfName, type Entry, type Term, type Vocabulary } from './vocabulary.js';
import { votesFrom } from './votes.js';

/** Whether a language puts the noun last, as in "red apple", or first, as in "pomme rouge". */
function headSideOf({ entries }: Vocabulary): 'startsWith' | 'endsWith' {
  const [red = '', green = ''] = ['🍎', '🍏'].map(
    (apple) => entries[PICTURES.findIndex(({ emoji }) => emoji === apple)]?.names[0],
  );
  return red.slice(0, 2) === green.slice(0, 2) ? 'startsWith' : 'endsWith';
}

export type Evidence = Record<string, number>;

/** For each picture, how many languages have each simplified spelling as its name. */
const countNames = (vocabularies: readonly Vocabulary[]) =>
  PICTURES.map((_, place) => {
    const counts = new Map<string, number>();
    for (const { entries } of vocabularies)
      for (const name of new Set(entries[place]?.names.map(simplify)))
        counts.set(name, (counts.get(name) ?? 0) + 1);
    return counts;
  });

/**
 * CLDR's keywords say what a picture has to do with, and not what it shows: the owl has "wisdom". This
 * gathers, for each picture of a term, the signs that the term is what one would call it.
 */
export function evidenceFrom(
  vocabularies: readonly Vocabulary[],
): (term: Term, vocabulary: Vocabulary) => Evidence[] {
  const english = vocabularies.find(({ language }) => language === 'en') as Vocabulary;
  const meanings = meaningsIn(english);
  const votesOn = votesFrom(vocabularies, meanings);
  const nameCounts = countNames(vocabularies);
  const headSides = new Map(vocabularies.map((one) => [one, headSideOf(one)]));

  return (term, vocabulary) => {
    const headSide = headSides.get(vocabulary) ?? 'endsWith';
    const simple = simplify(term.text);
    const uses = votesOn(term).map((vote) => {
      const entry = vocabulary.entries[vote.place] as Entry;
      const picture = PICTURES[vote.place] as Picture;
      return { vote, entry, picture, share: shareOfName(term, entry) };
    });
    const plain = uses.filter(({ picture }) => picture.isPlain);
    const plainMotifs = new Set(plain.map(({ picture }) => picture.motif)).size;
    const isAlone = Number(term.motifs.length === 1);
    const inNames = uses.filter(({ share }) => share).length / uses.length;
    const best = {
      share: Math.max(...uses.map(({ share }) => share)),
      asName: Math.max(...uses.map(({ vote }) => vote.asName)),
      inName: Math.max(...uses.map(({ vote }) => vote.inName)),
      plainInName: Math.max(...plain.map(({ vote }) => vote.inName)),
    };

    return uses.map(({ vote: { place, asName, inName, signs }, entry, picture, share }) => {
      const isName = Number(share === 1);
      const isPlain = Number(picture.isPlain);
      // An English word needs no translation, and nor does one that is spelled like it.
      const own = meanings[place]?.find((one) => one.term === term || one.term.text === simple);
      const meaning = own?.signs ?? signs;
      return {
        // What the word is to the picture in its own language
        isName,
        isPhrase: Number(term.text.includes(' ')),
        isInName: Number(share > 0),
        isHeadOfName: Number(entry.names.some((name) => name[headSide](term.text))),
        share,
        shareBehindBest: best.share - share,
        namesAnother: Number(best.share === 1 && !isName),
        isAlone,
        spread: Math.log(term.motifs.length) / 3,
        inNames,
        keywords: Math.log(entry.terms.length) / 2,
        // What other languages say
        nameElsewhere: Math.log1p(Math.max(0, (nameCounts[place]?.get(simple) ?? 0) - isName)) / 2,
        asName: asName * (1 - isAlone),
        inName: inName * (1 - isAlone),
        aloneAsName: asName * isAlone,
        asNameBehindBest: best.asName - asName,
        inNameBehindBest: best.inName - inName,
        // What the dictionary says
        isSubject: meaning.isSubject,
        isSynonym: meaning.isSynonym,
        isNarrower: meaning.isNarrower,
        isWider: meaning.isWider,
        isThing: meaning.isThing,
        suitsGroup: meaning.suitsGroup,
        breadth: meaning.breadth,
        // What the picture is like
        isPlain,
        isPlainName: isPlain * isName,
        isPlainInName: isPlain * Number(share > 0),
        isOnlyPlain: isPlain * Number(plainMotifs === 1),
        isBestPlain: isPlain * Number(inName === best.plainInName),
        plainRivals: isPlain && Math.log(plainMotifs) / 2,
        hasLongName: Number(picture.englishName.includes(' ')),
        isGendered: Number(picture.motif !== place),
        isColourOrNumber: isPlain * Number(picture.group === 's'),
        isSymbol: Number(picture.group === 's'),
        isSmiley: Number(picture.group === 'e'),
        isPerson: Number(picture.group === 'p'),
      };
    });
  };
}
