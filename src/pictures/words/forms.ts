import type { Grammar } from './grammar.js';
import { spell } from './spelling.js';

const BRACKETS = /[([{<（【][^([{<（【)\]}>）】]*[)\]}>）】]/g;
const SEPARATORS = /[,;/|=、،\n]|\s[-–—]\s/;
/** A plural's ending ("-n", "¨-er") or a gender ("m.", "nf"), which is no word of its own. */
const GRAMMAR_NOTE = /^\s*[-–¨"~]|^\s*(n?[mfn]|pl|sg)\.?\s*$/i;
const GENDER_AT_END = /\s(n?[mfn]|pl|sg)\.?\s*$/;

const listOf = (words = '') => words.split(' ').filter(Boolean);

/** The words that a card's text names, spelled: "die Möhre, -n / Karotte (f.)" has two. */
export function alternativesOf(text: string, { articles, infinitive }: Grammar): string[] {
  const alternatives = text
    .replace(BRACKETS, (remark) => (spell(remark) === infinitive ? `${infinitive} ` : ''))
    .split(SEPARATORS)
    .filter((part, place) => !place || !GRAMMAR_NOTE.test(part))
    .map((part) => spell(part.replace(GENDER_AT_END, '')))
    .filter(Boolean);
  // As in "Hund, der" and "el/la dentista".
  const words = alternatives.filter((word) => !listOf(articles).includes(word));
  return words.length ? words : alternatives;
}

/** What stands in brackets, spelled. */
export const remarksIn = (text: string): string[] => (text.match(BRACKETS) ?? []).map(spell);

/** The word without its article, if it has one. */
export function withoutArticle(word: string, { articles }: Grammar): string | undefined {
  const start = listOf(articles)
    .map((article) => (/['-]$/.test(article) ? article.replace('-', '') : `${article} `))
    .find((article) => word.startsWith(article) && word !== article);
  return start && word.slice(start.length).trim();
}

/** The verb, if the word is marked as one. */
export const verbIn = (word: string, { infinitive }: Grammar): string | undefined =>
  infinitive && word.startsWith(`${infinitive} `) ? word.slice(infinitive.length + 1) : undefined;

/** Shorter words too often become another word with an ending, as "Dach" does in "Dachs". */
const SHORTEST_TO_LENGTHEN = 5;

const addUmlauts = (word: string) => word.replace(/([aou])e/g, '$1\u0308').normalize();
const dropUmlauts = (word: string) => word.normalize('NFD').replaceAll('\u0308', '').normalize();

/** What the word would be in the singular or in the plural, by the regular endings. */
export function inflectionsOf(written: string, { endings, hasUmlauts }: Grammar): string[] {
  const swap = (word: string, from: string, to: string) =>
    word.endsWith(from) && word.length > from.length
      ? [word.slice(0, word.length - from.length) + to]
      : [];
  const spellings = hasUmlauts ? [written, addUmlauts(written), dropUmlauts(written)] : [written];
  const inflected = listOf(endings).flatMap((ending) => {
    const [plural = '', singular = ''] = ending.split('>');
    return [
      ...spellings.flatMap((word) => swap(word, plural, singular)),
      ...(written.length < SHORTEST_TO_LENGTHEN ? [] : swap(written, singular, plural)),
    ];
  });
  return [...new Set([...spellings, ...inflected])].filter((form) => form !== written);
}
