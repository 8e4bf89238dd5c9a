import type { Columns } from '../source.js';
import { mediaIn } from './cards.js';
import { countIn } from './counted.js';
import { countUp, isLesson, shareOf, wordsIn } from './evidence.js';
import { labelOf } from './names.js';
import { columnsOf, isEmpty, textOf, type Cell, type Row } from './table.js';

/** How well each kind of column serves as a side. Its claim is this, times how full it is. */
const WEIGHTS = {
  face: 1,
  match: 1,
  language: 1,
  reading: 0.8,
  unknown: 0.4,
  medium: 0.17,
  numbers: 0.15,
  note: 0.1,
  filing: 0.05,
  count: 0.05,
  record: 0.04,
  metadata: 0,
};
/** Of columns that nothing is known about, each has this much of the claim of the one before. */
const NEXT_UNKNOWN = 0.7;
/** A second column that is emptier than this leaves the cards twins. */
const LEAST_FILL = 0.25;

export interface Column {
  readonly index: number;
  readonly kind: keyof typeof WEIGHTS;
  readonly lang?: string;
  /** Its cells that are not empty. */
  readonly cells: readonly Cell[];
}

const anyOf = (words: string) => `(?:${wordsIn(words).join('|')})`;

const GRAMMAR_WORD = anyOf(`n v vt vi a adj adv prep conj pron num art int interj aux det phr pl m f
  nm nf noun verb adjective adverb preposition conjunction pronoun phrase nomen substantiv adjektiv
  nom verbe adjectif sustantivo verbo adjetivo [名动動副介代连]詞?词? 形容[词詞]
  der die das le la les l['’] un une el los las una il lo gli o os as de het en ett et an the to`);
const GRAMMAR = new RegExp(`^\\(?(?:${GRAMMAR_WORD}(?:[.,/&) ]+|$)){1,4}$`, 'i');
const PHONETIC = /^\/.+\/$|^\[.+\]$|[ˈˌː]/;
const KANA_OR_PINYIN = /^[\p{sc=Hiragana}ー]+$|^(?=.*[^a-z' ])[a-zāáǎàēéěèīíǐìōóǒòūúǔùüǖǘǚǜ' ]+$/iu;
const DATE = /^(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4})(?:[ T,][\d:. APMZ+-]+)?$/;
const NUMBER = /^-?\d[\d.,]*[%)]?$/;
const HAN = /\p{sc=Han}/u;
const FLAG =
  /^(?:true|false|yes|no|y|ja|nein|oui|non|sí|right|wrong|[\p{P}=→x✓✔✗]|[-=]>|https?:\/\/\S+)$/iu;

const SAMPLE_VALUES = 100;
const MAX_TESTED_LENGTH = 200;

const mostly = (values: readonly string[], form: RegExp) =>
  shareOf(values, (value) => value.length <= MAX_TESTED_LENGTH && form.test(value)) > 0.6;

export const isNumber = (value: string): boolean => NUMBER.test(value) || DATE.test(value);

const areRowNumbers = (values: readonly string[]) =>
  values.every(isNumber) && countUp(values.map((value) => parseInt(value)));

/** Neither a word's frequency nor a row's number is a count of copies. */
const areCounts = (values: readonly string[]) =>
  shareOf(values, (value) => Number(countIn(value)) < 1000) > 0.6 &&
  !(values.length > 2 && areRowNumbers(values));

/** Row numbers, dates and lessons sort the entries rather than say something. */
export const isFiling = (values: readonly string[]): boolean =>
  areRowNumbers(values) || mostly(values, DATE) || shareOf(values, isLesson) > 0.5;

const textsOf = (cells: readonly Cell[]) =>
  cells.slice(0, SAMPLE_VALUES).map((cell) => textOf(cell));

function kindOf(name: string, cells: readonly Cell[], before: readonly Cell[]): Column['kind'] {
  const { role, lang } = labelOf(name);
  const values = textsOf(cells);
  const isMedium = (cell: Cell) => !mediaIn(cell).text && mediaIn(cell).files.length > 0;
  if (role === 'match' || role === 'record') return role;
  if (role === 'count' && areCounts(values)) return role;
  if (role !== 'face' && shareOf(cells.slice(0, SAMPLE_VALUES), isMedium) > 0.5) return 'medium';
  if (shareOf(values, isNumber) > 0.8) return !role && isFiling(values) ? 'filing' : 'numbers';
  if (role && role !== 'medium' && role !== 'count') return role;
  if (lang) return 'language';

  const isReading = mostly(textsOf(before), HAN) && mostly(values, KANA_OR_PINYIN);
  if (isReading || mostly(values, PHONETIC) || mostly(values, GRAMMAR)) return 'note';
  const repeats = 2 * new Set(values).size <= values.length;
  const areFlags = shareOf(values, (value) => FLAG.test(value)) > 0.5;
  return repeats || areFlags || isFiling(values) ? 'filing' : 'unknown';
}

/** Tells each column's kind by its name, or else by its values. */
export function describeColumns(
  rows: readonly Row[],
  names: readonly string[],
  metadata: readonly number[] = [],
): Column[] {
  const all = columnsOf(rows).map((cells) => cells.filter((cell) => !isEmpty(cell)));
  return all.map((cells, index) => ({
    index,
    cells,
    lang: labelOf(names[index]).lang,
    kind: metadata.includes(index)
      ? 'metadata'
      : kindOf(names[index] ?? '', cells, all[index - 1] ?? []),
  }));
}

/** The columns that could be a side, from the best claim to the weakest. */
function ranked(columns: readonly Column[]) {
  const fullest = Math.max(...columns.map(({ cells }) => cells.length));
  const fillOf = ({ cells }: Column) => cells.length / fullest;
  const claimOf = (column: Column) => {
    const rivals = columns.filter(
      (other) => other.kind === 'unknown' && other.index < column.index && fillOf(other) > 0.5,
    );
    const place = column.kind === 'unknown' ? NEXT_UNKNOWN ** rivals.length : 1;
    return WEIGHTS[column.kind] * fillOf(column) * place;
  };
  const claims = new Map(columns.map((column) => [column, claimOf(column)]));
  return columns
    .filter((column) => fillOf(column) >= LEAST_FILL)
    .sort((a, b) => (claims.get(b) ?? 0) - (claims.get(a) ?? 0));
}

function noteOf(spare: readonly Column[], sides: readonly Column[]) {
  const named =
    spare.find(({ kind }) => kind === 'reading') ?? spare.find(({ kind }) => kind === 'note');
  // Of several columns after the sides, there is no telling which is worth showing.
  const [third, ...others] = spare.filter(
    ({ index, kind }) => kind !== 'record' && sides.every((side) => side.index < index),
  );
  const isPlain = (third?.kind === 'unknown' || third?.kind === 'numbers') && others.length === 0;
  return named ?? (isPlain ? third : undefined);
}

/** Below 0 for a column that is named as a first side, and above 0 for a second. */
const leaningOf = ({ kind }: Column) => Number(kind === 'match') - Number(kind === 'face');

const saysTheSame = (a: Column, b: Column) =>
  a.lang && b.lang ? a.lang === b.lang : leaningOf(a) * leaningOf(b) > 0;

export function guessColumns(all: readonly Column[]): Columns {
  const columns = all.filter(({ kind, cells }) => kind !== 'metadata' && cells.length > 0);
  const copies = columns.length > 1 ? columns.find(({ kind }) => kind === 'count') : undefined;
  const [first, ...rest] = ranked(columns.filter((column) => column !== copies));
  if (!first) return { face: 0 };

  // A decklist's other columns, such as the edition, are nothing to match a card with.
  const others = copies ? rest.filter(({ kind }) => kind === 'match' || kind === 'language') : rest;
  const second = others.find((other) => !saysTheSame(first, other)) ?? others[0];
  const sides = (second ? [first, second] : [first]).sort(
    (a, b) => leaningOf(a) - leaningOf(b) || a.index - b.index,
  );
  const [face = first, match] = sides;
  const spare = columns.filter((column) => column !== copies && !sides.includes(column));
  const note = copies ? spare.find(({ kind }) => kind === 'note') : noteOf(spare, sides);
  return {
    face: face.index,
    ...(match && { match: match.index }),
    ...(note && { note: note.index }),
    ...(copies && { copies: copies.index }),
  };
}
