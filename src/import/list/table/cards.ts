import type { Face } from '../../../deck/deck.js';
import type { Medium } from '../../../media/bundle.js';
import type { Columns } from '../../source.js';
import type { Column } from './columns.js';
import { contentOf, isMediumName } from './content.js';
import { excerpt, type DeckBuilder } from './builder.js';
import type { Row } from './table.js';

/** Where a row's card comes from. */
export interface Layout extends Columns {
  readonly all: readonly Column[];
  /** Columns of pictures or sounds, which join the sides' text. */
  readonly attached: readonly number[];
  readonly html?: boolean;
}

const kindOf = ({ blob }: Medium) => (blob.type.startsWith('audio/') ? 'audio' : 'image');

/** The files that a cell names, if it holds nothing else. */
export function onlyFiles(cell: string, html?: boolean): readonly string[] {
  const { text, files } = contentOf(cell, html);
  if (isMediumName(text)) return [text];
  return text ? [] : files;
}

export function cardOf(row: Row, layout: Layout, builder: DeckBuilder): unknown {
  const cellAt = (column: number) => row.cells[column] ?? '';
  const leaveOut = (name: string) =>
    builder.skip(row, ['rowExtraMedium', row.number, excerpt(name)], name);

  function attach(face: Face, name: string): Face {
    const medium = builder.fetch(row, name);
    if (!medium) return face;
    if (!face[kindOf(medium)]) return { ...face, [kindOf(medium)]: medium.address };
    leaveOut(name);
    return face;
  }

  function sideOf(column: number): Face {
    const { text, files, alt } = contentOf(cellAt(column), layout.html);
    const isFile = isMediumName(text);
    // A name whose file did not come along may be meant as text.
    const shown = isFile && builder.find(text) ? undefined : text;
    const written = { text: shown, lang: layout.all[column]?.lang };
    const face = (isFile ? [text, ...files] : files).reduce(attach, written);
    return face.image ? { ...face, alt } : face;
  }

  let face = sideOf(layout.face);
  let match = layout.match === undefined ? undefined : sideOf(layout.match);
  // As on a paper flashcard, the word is spoken and the picture goes with its meaning.
  for (const name of layout.attached.flatMap((column) => onlyFiles(cellAt(column), layout.html))) {
    const medium = builder.find(name);
    if (match && medium && kindOf(medium) === 'image') match = attach(match, name);
    else face = attach(face, name);
  }

  const note = layout.note === undefined ? undefined : contentOf(cellAt(layout.note), layout.html);
  note?.files.forEach(leaveOut);
  return { face, match, note: note?.text };
}
