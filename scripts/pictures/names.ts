import { readFileSync } from 'node:fs';
import { annotationsOf, type Annotation } from './cldr.js';

/** "Dog face" is no word to learn, so a face has the name of its whole animal. */
const NAMED_AS: Partial<Record<string, string>> = {
  '🐶': '🐕',
  '🐱': '🐈',
  '🐷': '🐖',
  '🐮': '🐄',
  '🐵': '🐒',
  '🐰': '🐇',
  '🐴': '🐎',
  '🐯': '🐅',
  '🐳': '🐋',
  '🐠': '🐟',
};

/** The keyword that "red apple" shares with "green apple" is the plain word. */
const SIBLINGS: Partial<Record<string, string>> = { '🍎': '🍏', '📖': '📕', '🌳': '🌲' };

/**
 * Where a name is no plain word, the word to use, taken from that name or CLDR's keywords. `null` leaves
 * the picture out of a language's word decks.
 */
export const PLAIN_NAMES = JSON.parse(
  readFileSync(new URL('plain-names.json', import.meta.url), 'utf8'),
) as Partial<Record<string, Partial<Record<string, string | null>>>>;

const sharedKeyword = ({ name, keywords }: Annotation, sibling?: Annotation) =>
  keywords.find(
    (word) => sibling?.keywords.includes(word) && name.toLowerCase().includes(word.toLowerCase()),
  );

export interface Name {
  readonly text: string;
  /** Whether it is fit to be learnt. Any name will do to describe its picture. */
  readonly isWord: boolean;
}

/** What a language of CLDR calls each picture, as plainly as it can. */
export function namesOf(language: string): (emoji: string) => Name | undefined {
  const annotationOf = annotationsOf(language);
  return (shown) => {
    const emoji = NAMED_AS[shown] ?? shown;
    const [annotation, plain] = [annotationOf(emoji), PLAIN_NAMES[language]?.[emoji]];
    if (!annotation) return undefined;
    const sibling = annotationOf(SIBLINGS[emoji] ?? '');
    // Some names go on with a gloss or a synonym, as in "banana, fruit".
    const name = annotation.name.replace(/\s*[(,].*/, '');
    return { text: plain ?? sharedKeyword(annotation, sibling) ?? name, isWord: plain !== null };
  };
}
