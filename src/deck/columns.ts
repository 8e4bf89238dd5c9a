import type { Face, Theme } from './deck.js';

export const FACE_FIELDS = [
  'text',
  'lang',
  'image',
  'alt',
  'audio',
  'credit',
] as const satisfies (keyof Face)[];

export type Side = 'face' | 'match';

/** A column of an exported table. It is named after its place in the deck's JSON. */
export type Column =
  | `${Side}.${keyof Face}`
  | `theme.${keyof Theme}`
  | 'note'
  | 'copies'
  | 'pile'
  | 'id'
  | 'title'
  | 'back'
  | 'decklist';

/** Every exported table has this column, and is known by it. */
export const KEY_COLUMN = 'face.text' satisfies Column;

const detailsOf = (side: Side) => FACE_FIELDS.slice(1).map((field) => `${side}.${field}` as const);

export const COLUMNS: readonly Column[] = [
  KEY_COLUMN,
  'match.text',
  'note',
  ...detailsOf('face'),
  ...detailsOf('match'),
  'copies',
  'pile',
  'id',
  'title',
  'back',
  'decklist',
  'theme.accent',
  'theme.logo',
  'theme.message',
];

/**
 * Puts an apostrophe before whatever a spreadsheet would run as a formula. One that expects
 * semicolons ignores the quotes of a comma-separated file, and so starts cells within a value too.
 */
export const disarm = (value: string): string =>
  value.replace(/(?<=^|[;\t\r\n])(?=[-=+@－＝＋＠'])/g, "'");

export const restore = (cell: string): string =>
  cell.replace(/(?<=^|[;\t\r\n])'(?=[-=+@－＝＋＠'])/g, '');
