import { GRAMMAR, type Grammar } from './grammar.js';
import { hasAccents, simplify } from './spelling.js';

/** Activities, emotions, food, nature, objects, people, symbols, and travel and places. */
export type Group = 'a' | 'e' | 'f' | 'n' | 'o' | 'p' | 's' | 't';

export interface NamedPicture {
  readonly emoji: string;
  readonly name: string;
  readonly group: Group;
}

/** How well each picture fits a word, from 0 to 1. */
export type Fits = ReadonlyMap<string, number>;

export interface Term {
  readonly text: string;
  readonly fits: Map<string, number>;
  readonly hasTwoMeanings: boolean;
}

/** From this fit on, a teacher would accept the picture unseen. */
export const SURE = 0.8;

/** A fit is stored as one digit of this base. */
export const FIT_STEPS = 20;

/** The words of one language, and the pictures that each may mean. */
export class WordIndex {
  readonly language: string;
  readonly grammar: Grammar;
  readonly pictures = new Map<string, NamedPicture>();
  /** Under their simplified spelling. */
  readonly terms = new Map<string, Term[]>();

  /**
   * The first line of the text has the words with two meanings. Each other line has an emoji, its
   * group, its name and its words, each after its fit. `|` parts them.
   */
  constructor(language: string, text: string) {
    this.language = language;
    this.grammar = GRAMMAR[language] ?? {};
    const [first, ...lines] = text.split('\n').map((line) => line.split('|'));
    const ambiguous = new Set(first);
    const terms = new Map<string, Term>();
    for (const [emoji = '', group, name = '', ...fields] of lines) {
      this.pictures.set(emoji, { emoji, name, group: group as Group });
      for (const field of fields) {
        const text = field.slice(1);
        let term = terms.get(text);
        if (!term) {
          term = { text, fits: new Map(), hasTwoMeanings: ambiguous.has(text) };
          terms.set(text, term);
        }
        term.fits.set(emoji, parseInt(field.charAt(0), FIT_STEPS) / FIT_STEPS);
      }
    }
    for (const term of terms.values()) {
      const key = simplify(term.text);
      this.terms.set(key, [...(this.terms.get(key) ?? []), term]);
    }
  }

  /** The terms that a spelled word may be. Accents may be missing, but those that it has count. */
  find(word: string): readonly Term[] {
    const alike = this.terms.get(simplify(word));
    if (!alike) return [];
    const joined = word.replaceAll(' ', '');
    const exact = alike.filter(({ text }) => text.replaceAll(' ', '') === joined);
    return exact.length || hasAccents(word) ? exact : alike;
  }
}
