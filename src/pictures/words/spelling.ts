/** Marks that textbooks add and dictionaries leave out: Cyrillic stress, and Hebrew and Arabic vowels. */
const READING_AIDS = /(?<=\p{sc=Cyrillic})\u0301|[\u0591-\u05c7\u064b-\u0652\u0640\u200b-\u200f]/gu;

const KATAKANA = /[\u30a1-\u30f6]/g;
const toHiragana = (letter: string) => String.fromCharCode(letter.charCodeAt(0) - 0x60);

/** One spelling for all the ways of writing a word that mean the same. Accents stay. */
export const spell = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(READING_AIDS, '')
    .replace(/i\u0307/g, 'i')
    .replaceAll('ё', 'е')
    .replace(KATAKANA, toHiragana)
    .replace(/[’ʼ`]/g, "'")
    .replace(/[^\p{L}\p{M}\p{N}']+/gu, ' ')
    .trim();

/** Letters that a keyboard may lack, and that Unicode does not take apart. */
const PLAIN_LETTERS: Partial<Record<string, string>> = {
  ß: 'ss',
  œ: 'oe',
  æ: 'ae',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
  ي: 'ی',
  ك: 'ک',
};
const SPECIAL_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join('')}]`, 'g');

const ACCENTS = /[\u0300-\u036f\u0653-\u0655\u093c]/g;

export const hasAccents = (word: string): boolean => word.normalize('NFD').search(ACCENTS) >= 0;

/** A spelled word as it is typed in haste: without accents and spaces. */
export const simplify = (word: string): string =>
  word
    .normalize('NFD')
    .replace(ACCENTS, '')
    .replace(SPECIAL_LETTER, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replaceAll(' ', '')
    .normalize();
