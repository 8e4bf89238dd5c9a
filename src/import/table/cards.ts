import type { Face } from '../../deck/deck.js';
import { emojiAt } from '../../deck/emoji-address.js';
import type { Columns } from '../source.js';
import { excerpt, type DeckBuilder } from './builder.js';
import { filesOf, textOf, type Cell, type Content, type Row } from './table.js';

/** Where a row's card comes from. */
export interface Plan extends Columns {
  /** Each column's language, if its name gives one. */
  readonly languages: readonly (string | undefined)[];
  /** Columns of pictures or sounds, which join the sides' text. */
  readonly attached: readonly number[];
}

const SOUND_TAG = /\[sound:([^[\]]+)\]/g;
const MEDIUM_NAME =
  /.\.(?:jpe?g|png|gif|webp|avif|svg|bmp|heic|mp3|m4a|aac|ogg|oga|opus|wav|flac|webm)$/i;

/** Parts a cell's text from the pictures and sounds that it names. */
export function mediaIn(cell: Cell = ''): Content {
  const [text, files] = [textOf(cell), filesOf(cell)];
  if (MEDIUM_NAME.test(text) || emojiAt(text)) return { text: '', files: [text, ...files] };
  const sounds = Array.from(text.matchAll(SOUND_TAG), ([, name = '']) => name);
  return { text: text.replace(SOUND_TAG, '').trim(), files: [...files, ...sounds] };
}

export function cardOf(row: Row, plan: Plan, builder: DeckBuilder) {
  const leaveOut = (name: string) =>
    builder.skip(row, ['rowExtraMedium', row.number, excerpt(name)], name);

  function attach(face: Face, name: string): Face {
    const found = builder.fetch(row, name);
    if (!found) return face;
    if (!face[found.kind]) return { ...face, [found.kind]: found.address };
    leaveOut(name);
    return face;
  }

  function sideOf(cell: Cell = '', lang?: string): Face {
    const { text, files } = mediaIn(cell);
    // A name whose file did not come along may be meant as text.
    const isUnfound = files[0] === textOf(cell) && !builder.find(files[0]);
    const face = files.reduce(attach, { text: isUnfound ? textOf(cell) : text, lang });
    return face.image && typeof cell === 'object' ? { ...face, alt: cell.alt } : face;
  }

  const sideAt = (side: 'face' | 'match', column = -1) =>
    sideOf(row.card?.[side] ?? row.cells[column], plan.languages[column]);
  let face = sideAt('face', plan.face);
  let match = row.card || plan.match !== undefined ? sideAt('match', plan.match) : undefined;
  // As on a paper flashcard, the word is spoken and the picture goes with its meaning.
  const attached = row.card ? [] : plan.attached;
  for (const name of attached.flatMap((column) => mediaIn(row.cells[column]).files)) {
    if (match && builder.find(name)?.kind === 'image') match = attach(match, name);
    else face = attach(face, name);
  }

  const noted = row.card ? row.card.note : row.cells[plan.note ?? -1];
  const note = mediaIn(noted);
  note.files.forEach(leaveOut);
  return { face, match, note: note.text };
}
