import { loadIndex } from './words/load.js';
import { lookUp } from './words/lookup.js';
import { rank } from './words/rank.js';

export interface Suggestion {
  /** `emoji:` and this are the picture's address. */
  readonly emoji: string;
  /** What the picture is called in the word's language. */
  readonly name: string;
  /** Whether a teacher would accept it unseen. Only the first can be. */
  readonly sure: boolean;
}

/**
 * The library's pictures for a word, the best first. It loads only that language's index, and gives
 * none for a language that has no index.
 *
 * @param word - As a word list has it, such as "die Banane, -n".
 * @param lang - A BCP 47 tag.
 */
export async function suggest(word: string, lang: string): Promise<Suggestion[]> {
  if (typeof word !== 'string' || typeof lang !== 'string')
    throw new TypeError("suggest() takes a word and a language tag, as in suggest('Hund', 'de').");
  const index = await loadIndex(lang);
  if (!index) return [];
  return rank([lookUp(word, index)]).map(({ emoji, sure }) => ({
    emoji,
    name: index.pictures.get(emoji)?.name ?? '',
    sure,
  }));
}
