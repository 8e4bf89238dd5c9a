import { spell } from '../../../src/pictures/words/spelling.js';
import { annotationsOf, cldrLocales } from '../cldr.js';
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

/** Regions add their own words, as "lorry" and "carro". Serbian is written in two scripts. */
function variantsOf(language: string) {
  const region = new RegExp(`^${language}-([A-Z]{2}|\\d{3})$`);
  const isVariant = (locale: string) =>
    region.test(locale) || (language === 'sr' && locale === 'sr-Latn');
  return cldrLocales().filter(isVariant);
}

/** "Lehrer(in)" and "profesor/profesora" are written for any gender. */
const spellings = (text: string) =>
  text
    .replace(/\(.*?\)/g, '')
    .split('/')
    .map(spell)
    .filter(Boolean);

export function vocabularyOf(language: string): Vocabulary {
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
