import { MAX_CHARACTERS } from '../../deck/deck.js';
import { namedKindOf } from '../files/kind.js';
import type { Columns } from '../source.js';
import { filesOf, textOf, type Cell, type Row } from '../table/table.js';
import type { NoteType } from './collection.js';

/** Which of a note type's fields make its pair. */
export interface Sides extends Columns {
  /** The fields of pictures and sounds that Anki shows with each side. */
  readonly withFace: readonly number[];
  readonly withMatch: readonly number[];
}

/** Shared decks often show such a field in a corner of the card. */
const BOOKKEEPING = /(^|[^a-z])(id|index|rank|frequency|level|lesson|chapter)($|[^a-z])/i;

/** The fields that a template shows, in their order. */
function shownBy(template: string, { fields }: NoteType, isQuestion: boolean) {
  const shown = template.replace(/<(script|style)[^]*?<\/\1|<!--[^]*?-->|<[^<>]*>/gi, '');
  return [...shown.matchAll(/\{\{([^{}#/^][^{}]*)\}\}/g)].flatMap(([, tag = '']) => {
    const filters = tag.split(':').map((word) => word.trim());
    const field = fields.indexOf(filters.pop() ?? '');
    const isWithheld = isQuestion && filters.some((word) => word === 'type' || word === 'hint');
    return field < 0 || isWithheld ? [] : field;
  });
}

/** Follows the type's first card: its question is one side, and what its answer adds is the other. */
export function sidesOf(type: NoteType, notes: readonly (readonly Cell[])[]): Sides {
  const columns = type.fields.map((name, field) => {
    const filled = notes.map((cells) => cells[field]).filter(Boolean);
    const texts = filled.map((cell) => textOf(cell)).filter(Boolean);
    const isMedia = 2 * texts.length < filled.length;
    const isFull = 2 * filled.length > notes.length;
    const fitsNote = filled.every(
      (cell) => typeof cell === 'string' && cell.length <= MAX_CHARACTERS,
    );
    // The lower, the better a side it makes.
    const rank = (isFull ? 0 : 4) + (BOOKKEEPING.test(name) ? 2 : 0) + (isMedia ? 1 : 0);
    return { field, isEmpty: filled.length === 0, isMedia, fitsNote, rank };
  });
  const filledAmong = (fields: Iterable<number>) =>
    [...new Set(fields)].flatMap((field) => columns[field] ?? []).filter(({ isEmpty }) => !isEmpty);
  const best = (among: typeof columns) => among.toSorted((a, b) => a.rank - b.rank)[0]?.field;

  const all = filledAmong(columns.keys());
  const asked = filledAmong(shownBy(type.question, type, true));
  const face = best(asked) ?? best(all) ?? 0;
  const added = filledAmong(shownBy(type.answer, type, false)).filter(
    (column) => column.field !== face && !asked.includes(column),
  );
  const match = best(added) ?? best(all.filter(({ field }) => field !== face));
  const spare = ({ field }: { field: number }) => field !== face && field !== match;
  const mediaIn = (among: typeof columns) =>
    among.filter((column) => column.isMedia && spare(column)).map(({ field }) => field);
  return {
    face,
    match,
    note: best(added.filter((column) => column.fitsNote && spare(column) && column.rank % 4 === 0)),
    withFace: mediaIn(asked),
    withMatch: mediaIn(added),
  };
}

/** A side takes a picture and a sound from other fields, where it has none of its own. */
function joined(cell: Cell, others: readonly (Cell | undefined)[]): Cell {
  const kindOf = (path: string) => namedKindOf({ path });
  const files = [...filesOf(cell)];
  for (const file of others.flatMap((other) => filesOf(other))) {
    if (!files.some((own) => kindOf(own) === kindOf(file))) files.push(file);
  }
  if (files.length === 0) return cell;
  return typeof cell === 'string' ? { text: cell, files } : { ...cell, files };
}

export function cardOf(cells: readonly Cell[], sides: Sides): Row['card'] {
  const at = (field = -1) => cells[field] ?? '';
  return {
    face: joined(at(sides.face), sides.withFace.map(at)),
    match: joined(at(sides.match), sides.withMatch.map(at)),
    note: at(sides.note),
  };
}
