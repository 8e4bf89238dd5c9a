import { spell } from '../../../src/pictures/words/spelling.js';
import { annotationsOf, cldrLocales, LANGUAGES } from '../cldr.js';
import { PICTURES } from './pictures.js';

export interface Term {
  readonly text: string;
  /** The places of the pictures that have it as a name or a keyword. */
  readonly pictures: number[];
  /** Those pictures' motifs. Words of two languages that have the same ones mostly mean the same. */
  readonly motifs: number[];
}

export interface Entry {
  /** The name as it is shown. */
  readonly label: string;
  /** The spelled name, and those that it has in other regions. */
  readonly names: readonly string[];
  readonly terms: readonly Term[];
}

/** All that one language says of the pictures. */
export interface Vocabulary {
  readonly language: string;
  readonly terms: ReadonlyMap<string, Term>;
  /** One for each of `PICTURES`. */
  readonly entries: readonly Entry[];
}

/** Regions add their own words, as "lorry" and "carro". */
function variantsOf(language: string) {
  const region = new RegExp(`^${language}-([A-Z]{2}|\\d{3})$`);
  return cldrLocales().filter((locale) => region.test(locale));
}

/** "Lehrer(in)" and "profesor/profesora" are written for any gender. */
const spellingsOf = (text: string) =>
  text
    .replace(/\(.*?\)/g, '')
    .split('/')
    .map(spell)
    .filter(Boolean);

const spelled = new Map<string, string[]>();

function spellings(text: string) {
  const words = spelled.get(text) ?? spellingsOf(text);
  spelled.set(text, words);
  return words;
}

function vocabularyOf(language: string): Vocabulary {
  const sources = [language, ...variantsOf(language)].map(annotationsOf);
  const terms = new Map<string, Term>();
  const entries = PICTURES.map(({ emoji, motif, englishName }, place) => {
    const annotations = sources.flatMap((source) => source(emoji) ?? []);
    const names = [...new Set(annotations.flatMap(({ name }) => spellings(name)))];
    const keywords = annotations.flatMap((annotation) => annotation.keywords.flatMap(spellings));
    const own = [...new Set([...names, ...keywords])].map((text) => {
      const term = terms.get(text) ?? { text, pictures: [], motifs: [] };
      terms.set(text, term);
      term.pictures.push(place);
      if (!term.motifs.includes(motif)) term.motifs.push(motif);
      return term;
    });
    return { label: annotations[0]?.name ?? englishName, names, terms: own };
  });
  return { language, terms, entries };
}

/** Serbian is written in two scripts, which together would make too large an index. */
export const readVocabularies = (): Vocabulary[] => [...LANGUAGES, 'sr-Latn'].map(vocabularyOf);

/** How much of a picture's name a term is, from 0 to 1. In a longer name its last letter may change. */
export function shareOfName({ text }: Term, { names }: Entry): number {
  if (names.includes(text)) return 1;
  const stem = text.length > 4 ? text.slice(0, -1) : text;
  const name = names.find((one) => one.includes(stem));
  return name ? Math.min(0.8, text.length / name.length) : 0;
}
