import { alternativesOf, inflectionsOf, remarksIn, verbIn, withoutArticle } from './forms.js';
import { hasAccents } from './spelling.js';
import { SURE, type Fits, type Term, type WordIndex } from './word-index.js';

/** What an index knows of the text on one side of a card. */
export interface Lookup {
  readonly fits: Fits;
  readonly hasTwoMeanings: boolean;
  /** A sentence or a definition, which is neither for a picture nor against it. */
  readonly isSentence: boolean;
}

type Found = Pick<Lookup, 'fits' | 'hasTwoMeanings'>;

/** A fit times this is still offered, and never sure. */
const DOUBT = 0.5;
const FITS_LOOSELY = 0.3;
const MOST_WORDS = 3;
const MOST_ALTERNATIVES = 4;
/** A word this short is too often another word when its accents are left out. */
const SHORT_WORD = 3;

export const bestOf = (fits: Fits): number => Math.max(0, ...fits.values());

const scaled = ({ fits, hasTwoMeanings }: Found, factorOf: (emoji: string) => number): Found => ({
  fits: new Map(Array.from(fits, ([emoji, fit]) => [emoji, fit * factorOf(emoji)])),
  hasTwoMeanings,
});

const doubted = (found: Found) => scaled(found, () => DOUBT);

/** Several ways to read a text. If two are sure and have no picture in common, it has two meanings. */
function merged(all: readonly Found[]): Found {
  if (all.length === 1) return all[0] as Found;
  const fits = new Map<string, number>();
  for (const found of all)
    for (const [emoji, fit] of found.fits) fits.set(emoji, Math.max(fit, fits.get(emoji) ?? 0));
  const sure = all.filter((found) => bestOf(found.fits) >= SURE);
  const isShared = (emoji: string) => sure.every((found) => found.fits.has(emoji));
  const disagree = sure.length > 1 && ![...fits.keys()].some(isShared);
  const deciding = sure.length ? sure : all;
  const areAmbiguous = deciding.length > 0 && deciding.every((found) => found.hasTwoMeanings);
  return { fits, hasTwoMeanings: disagree || areAmbiguous };
}

function lookUpNoun(written: string, index: WordIndex): Found {
  const bare = withoutArticle(written, index.grammar);
  const word = bare ?? written;
  const isRisky = (term: Term) =>
    !bare && word.length <= SHORT_WORD && !hasAccents(word) && hasAccents(term.text);
  const terms = [written, ...(bare ? [bare] : [])].flatMap((form) => index.find(form));
  const exact = merged(terms.map((term) => (isRisky(term) ? doubted(term) : term)));
  if (exact.hasTwoMeanings || bestOf(exact.fits) >= SURE) return exact;

  // "Reise" has pictures of its own, and so is no plural of "Reis". For an "s" they must fit it too.
  const isAnotherWord = ({ text, fits }: Term) => {
    const differsByS = text === `${word}s` || word === `${text}s`;
    const hasOwn = differsByS ? bestOf(exact.fits) >= FITS_LOOSELY : exact.fits.size > 0;
    return hasOwn && ![...fits.keys()].some((emoji) => exact.fits.has(emoji));
  };
  const inflected = inflectionsOf(word, index.grammar).flatMap((form) => index.find(form));
  return merged([exact, ...inflected.map((term) => (isAnotherWord(term) ? doubted(term) : term))]);
}

function lookUpWord(written: string, index: WordIndex): Found {
  const verb = verbIn(written, index.grammar);
  if (!verb) return lookUpNoun(written, index);
  // Only people and faces do something. A thing that has the verb's name is its noun: "to watch" is no watch.
  const isDoing = (emoji: string) => ['p', 'e'].includes(index.pictures.get(emoji)?.group ?? '');
  const { fits } = merged(index.find(verb));
  const others = [...fits].filter(([emoji, fit]) => isDoing(emoji) || fit < SURE);
  const found = { fits: new Map(others), hasTwoMeanings: false };
  return scaled(found, (emoji) => (isDoing(emoji) ? 1 : DOUBT));
}

/** A remark such as "(animal)" picks one of a word's two meanings. */
function narrowed(found: Found, remarks: readonly string[], index: WordIndex): Found {
  if (!remarks.length) return found;
  const { fits } = merged(remarks.map((remark) => lookUpWord(remark, index)));
  const isMeant = [...found.fits.keys()].some((emoji) => fits.has(emoji));
  if (!isMeant) return found;
  return { ...scaled(found, (emoji) => (fits.has(emoji) ? 1 : DOUBT / 2)), hasTwoMeanings: false };
}

/** Looks up a text as teachers write it, with articles, plurals, remarks and alternatives. */
export function lookUp(text: string, index: WordIndex): Lookup {
  const alternatives = alternativesOf(text, index.grammar);
  const whole = merged(alternatives.map((word) => lookUpWord(word, index)));
  const isLong = (words: string) => words.split(' ').length > MOST_WORDS && !index.find(words)[0];
  const isSentence =
    alternatives.length > MOST_ALTERNATIVES ||
    (alternatives.some(isLong) && (alternatives.length > 1 || !whole.fits.size));
  if (whole.fits.size && !isSentence) {
    const { fits, hasTwoMeanings } = narrowed(whole, remarksIn(text), index);
    return { fits, hasTwoMeanings, isSentence };
  }

  // "a big dog" is offered the dog, but its other words' loose keywords say nothing.
  const words = alternatives.flatMap((phrase) => phrase.split(' '));
  const { fits } = merged(words.flatMap((word) => index.find(word)));
  const named = new Map([...fits].filter(([, fit]) => fit >= SURE));
  return { ...doubted({ fits: named, hasTwoMeanings: false }), isSentence };
}
