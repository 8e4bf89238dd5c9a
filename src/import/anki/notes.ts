import type { Columns, Skipped, Source } from '../source.js';
import { clozeRows } from '../table/cloze.js';
import { openTables } from '../table/source.js';
import { MAX_COLUMNS, type About, type Row } from '../table/table.js';
import type { NoteType } from './collection.js';
import { isCloze, isOcclusion, type Entry } from './entries.js';
import { cardOf, sidesOf, type Sides } from './sides.js';

/** How each note type makes its pair. The type with the most notes comes first, and clozes last. */
function sidesByType(entries: readonly Entry[]): Map<NoteType, Sides> {
  const byType = new Map<NoteType, Entry['cells'][]>();
  for (const { type, cells } of entries) {
    if (!byType.has(type)) byType.set(type, []);
    byType.get(type)?.push(cells);
  }
  const weighed = [...byType].sort(
    ([a, ofA], [b, ofB]) => Number(isCloze(a)) - Number(isCloze(b)) || ofB.length - ofA.length,
  );
  return new Map(weighed.map(([type, notes]) => [type, sidesOf(type, notes)]));
}

/**
 * Reads notes as one table, whose columns are the fields of all their types. Each note pairs what
 * its own card asks and answers, until fields that it has are chosen.
 */
export function readingNotes(entries: readonly Entry[], about: About, title = ''): Source {
  return {
    read(choices = {}) {
      const sides = sidesByType(entries.filter((entry) => !isOcclusion(entry)));
      const fields = [...sides.keys()].flatMap((type) => type.fields);
      const names = [...new Set(fields)].slice(0, MAX_COLUMNS);
      const usual = usualColumns(sides);
      const { columns = usual } = choices;
      const isUsual =
        columns.face === usual.face &&
        columns.match === usual.match &&
        columns.copies === undefined;

      const skipped: Skipped[] = [];
      const rows = entries.flatMap((entry, index): Row[] => {
        const { type } = entry;
        const number = index + 1;
        const own = sides.get(type);
        if (!own || isOcclusion(entry)) {
          skipped.push({ place: number, text: type.name, cause: ['ankiOcclusion', number] });
          return [];
        }
        const fieldOf = (column = -1) => type.fields.indexOf(names[column] ?? '');
        const cells = names.map((_, column) => entry.cells[fieldOf(column)] ?? '');
        const { face, match = face, note } = columns;
        const hasChosen = fieldOf(face) >= 0 && fieldOf(match) >= 0;
        const hasGaps = isCloze(type) && (isUsual || !hasChosen);
        const gaps = hasGaps ? clozeRows({ number, cells: entry.cells }) : [];
        if (gaps[0]?.card) return gaps.map((row) => ({ ...row, cells }));
        if (hasChosen && !isUsual) return [{ number, cells }];
        const card = cardOf(entry.cells, hasChosen ? { ...own, note: fieldOf(note) } : own);
        return [{ number, cells, card }];
      });
      if (rows.length === 0) {
        return { deck: { version: 1, cards: [] }, media: new Map(), skipped, choices: {} };
      }
      const source = openTables([{ rows, names, title, skipped }], about, 'deck');
      return source.read({ ...choices, columns });
    },
  };
}

/** Those of the commonest note type, whose fields are the first columns. */
function usualColumns(sides: ReadonlyMap<NoteType, Sides>): Columns {
  const [{ face, match, note } = { face: 0, match: undefined, note: undefined }] = sides.values();
  return { face, match, note };
}
