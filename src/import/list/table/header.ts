import { countUp } from '../evidence.js';
import { languageNamed } from './languages.js';
import { roleNamed, type Role } from './roles.js';
import type { Row } from './table.js';

/** What a column's name says about it. */
export interface Label {
  readonly role?: Role;
  readonly lang?: string;
}

const MAX_NAME_LENGTH = 40;

/** Understands “Word”, “Deutsch” and “Word (German)”, but not “a kind word”. */
export function labelOf(name = ''): Label {
  if (name.length > MAX_NAME_LENGTH) return {};
  const words = name.split(/[\s()（）/_.:：*]+/).filter(Boolean);
  const roles = words.map(roleNamed);
  const languages = words.map((word, at) => (roles[at] ? undefined : languageNamed(word)));
  if (!words.every((_, at) => roles[at] ?? languages[at])) return {};
  return { role: roles.findLast(Boolean), lang: languages.find(Boolean) };
}

/** It takes two different meanings: `word,Wort` and `German,Deutsch` are vocabulary. */
export function namesColumns(cells: readonly string[]): boolean {
  const names = cells.filter(Boolean);
  const meanings = names.map(labelOf).flatMap(({ role, lang }) => lang ?? role ?? []);
  return new Set(meanings).size > 1 && 2 * meanings.length >= names.length;
}

/** “Words” or “Deutsch” above a single column, unless that is a list of such names. */
export function namesOnlyColumn(row: Row, next?: Row): boolean {
  const isName = (candidate?: Row) => {
    const { role, lang } = labelOf(candidate?.cells.find(Boolean));
    return role === 'face' || role === 'match' || lang !== undefined;
  };
  return isName(row) && !isName(next);
}

export const areRowNumbers = (cells: readonly string[]): boolean =>
  cells.every((cell) => /^\d+[.)]?$/.test(cell)) && countUp(cells.map((cell) => parseInt(cell)));

/** Whatever its other names, a row with “No.” above 1, 2, 3 is a header. */
export const headsRowNumbers = ({ cells }: Row, below: readonly Row[]): boolean =>
  labelOf(cells[0]).role === 'record' &&
  below.length > 1 &&
  areRowNumbers(below.map((row) => row.cells[0] ?? ''));

/** So is a row of words above a column of nothing but numbers, as in “Event, Year”. */
export const headsNumbers = ({ cells }: Row, below: readonly Row[]): boolean =>
  below.length > 2 &&
  cells.every((cell) => /^[\p{L} .]*$/u.test(cell)) &&
  cells.some(
    (cell, at) => cell.length > 2 && below.every((row) => /^\d[\d.,]*$/.test(row.cells[at] ?? '')),
  );
