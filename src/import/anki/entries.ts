import type { Pace } from '../files/pace.js';
import type { Job } from '../source.js';
import { cellOfHtml } from '../table/html.js';
import { filesOf, textOf, type Cell } from '../table/table.js';
import type { Note, NoteType } from './collection.js';

/** A note, with each field reduced to what it shows. */
export interface Entry extends Note {
  readonly cells: readonly Cell[];
}

const SOUND = /\[sound:([^\]]+)\]/g;

export const isCloze = ({ question }: NoteType): boolean => /\{\{[^{}]*cloze:/.test(question);

/** Anki's own kind, or the add-on's that came before it. */
export const isOcclusion = ({ type, fields }: Note): boolean =>
  type.fields.includes('Question Mask') ||
  fields.some((field) => field.includes('::image-occlusion:'));

function cellOf(html: string): Cell {
  const cell = cellOfHtml(html);
  const text = textOf(cell);
  if (!text.includes('[sound:')) return typeof cell === 'string' ? cell.trim() : cell;
  const sounds = Array.from(text.matchAll(SOUND), ([, name = '']) => name);
  return {
    ...(typeof cell !== 'string' && cell),
    text: text.replace(SOUND, '').trim(),
    files: [...filesOf(cell), ...sounds],
  };
}

export async function entriesOf(
  notes: readonly Note[],
  pace: Pace,
  { onProgress }: Job,
): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const note of notes) {
    entries.push({ ...note, cells: isOcclusion(note) ? [] : note.fields.map(cellOf) });
    if (entries.length % 500 === 0) onProgress?.(entries.length, notes.length);
    await pace();
  }
  return entries;
}
