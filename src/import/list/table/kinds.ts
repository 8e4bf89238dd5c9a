import { shareOf } from '../evidence.js';
import type { Role } from './roles.js';

const anyOf = (words: string) => `(?:${words.trim().split(/\s+/).join('|')})`;

const PART_OF_SPEECH = anyOf(`n v vt vi a adj adv prep conj pron num art int interj aux det phr pl
  m f nm nf noun verb adjective adverb preposition conjunction pronoun phrase nomen substantiv
  adjektiv nom verbe adjectif sustantivo verbo adjetivo [名动動副介代连]詞?词? 形容[词詞]`);
const ARTICLE = anyOf(`der die das le la les l['’] un une el los las una il lo gli o os as de het
  en ett et an the to`);

const GRAMMAR = new RegExp(`^\\(?(?:(?:${PART_OF_SPEECH}|${ARTICLE})(?:[.,/&) ]+|$)){1,4}$`, 'i');
const PHONETIC = /^\/.+\/$|^\[(?!sound:).+\]$|[ˈˌː]/;
const KANA_OR_PINYIN = /^[\p{sc=Hiragana}ー]+$|^(?=.*[^a-z' ])[a-zāáǎàēéěèīíǐìōóǒòūúǔùüǖǘǚǜ' ]+$/iu;
const HAN = /\p{sc=Han}/u;
const MARK_OR_LABEL = /^(?:[-–—=:：→]|[-=]>|\(?[a-z][.)]|[①-⑳])$/;

const SAMPLE_VALUES = 100;
const MAX_LENGTH = 80;

const mostly = (values: readonly string[], form: RegExp) =>
  shareOf(
    values.slice(0, SAMPLE_VALUES),
    (value) => value.length <= MAX_LENGTH && form.test(value),
  ) > 0.6;

/** What a column is for, if its values show that it only goes with the words of another. */
export function roleOfValues(
  values: readonly string[],
  before: readonly string[],
): Role | undefined {
  const isReading = mostly(before, HAN) && mostly(values, KANA_OR_PINYIN);
  if (isReading || mostly(values, PHONETIC) || mostly(values, GRAMMAR)) return 'remark';
  return mostly(values, MARK_OR_LABEL) ? 'record' : undefined;
}
