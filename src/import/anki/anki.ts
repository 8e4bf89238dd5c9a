import { Problem } from '../../deck/problem.js';
import { offering, type Alternative } from '../files/alternatives.js';
import { openWithCarried } from '../files/carried.js';
import { isRemote } from '../files/finder.js';
import { paceOf } from '../files/pace.js';
import { reporting } from '../files/report.js';
import type { Found } from '../formats.js';
import type { Job, Source } from '../source.js';
import type { About } from '../table/table.js';
import { readNotes } from './collection.js';
import { decksOf, titleOf, type AnkiDeck } from './decks.js';
import { entriesOf } from './entries.js';
import { readingNotes } from './notes.js';
import { readPackage } from './package.js';
import { openDatabase } from './sqlite.js';

/** Opens an Anki package or collection, of any generation. */
export async function openAnki({ parts, about }: Found, job: Job): Promise<Source> {
  const { name } = about;
  const pace = paceOf(job);
  const { collection, files } = await readPackage(parts, name, pace);
  const all = await readNotes(await openDatabase(collection, name), name, pace);
  if (all.length === 0) throw new Problem('ankiEmpty', name);

  const { decks, tooLarge } = decksOf(all);
  const [first, ...others] = decks;
  if (!first) throw new Problem('listTooLong', name);
  const offered = new Set(decks.flatMap(({ notes }) => [...notes]));
  const notes = all.filter((note) => offered.has(note));
  const entries = await entriesOf(notes, pace, job);
  const entryOf = new Map(notes.map((note, index) => [note, entries[index]]));

  const open = (withMedia: About) => {
    const alternativeOf = (deck: AnkiDeck): Alternative => {
      const own = [...deck.notes].flatMap((note) => entryOf.get(note) ?? []);
      return { name: deck.name || name, source: readingNotes(own, withMedia, titleOf(deck)) };
    };
    const source = offering([alternativeOf(first), ...others.map(alternativeOf)], 'deck');
    return reporting(
      source,
      tooLarge.map(({ place, cause }) => ({ place: place || name, cause })),
    );
  };
  return openWithCarried(
    open,
    entries,
    { files, absent: (file) => [isRemote(file) ? 'remoteMedium' : 'ankiLacksMedium', file] },
    about,
    job,
  );
}
