import { pileNamed } from '../table/counted.js';
import type { Row, Table } from '../table/table.js';

/** One card of a decklist, in any of its formats. */
export interface Entry {
  readonly count: string;
  readonly name: string;
  /** The name of its pile, or of any other part of the deck. */
  readonly section?: string;
  /** Its number in its set or its game, which may name its picture. */
  readonly code?: string;
}

export const rowOf = (number: number, { count, name, section = '', code = '' }: Entry): Row => ({
  number,
  cells: [name, count, pileNamed(section) ?? '', code],
});

export const tableOf = (rows: readonly Row[], title = ''): Table => ({
  rows,
  title,
  names: [],
  columns: { face: 0, copies: 1 },
  metadata: [2, 3],
});

/** `4 Name`, `4x Name`, `SB: 2 Name`, `4 [ABC] Name`, and `Name x4`. */
const COUNT_FIRST =
  /^(?:(?<side>SB): *)?(?<count>\d{1,3})(?: ?[x×])?\s+(?:\[\w*\] )?(?<name>\S.*)/i;
const COUNT_LAST = /^(?<name>.*\S)\s+[x×] ?(?<count>\d{1,3})$/i;
/** Arena's `(ABC) 141`, with the marks for foils and categories that some sites add. */
const PRINTING = / \([A-Z\d]{2,6}\)(?: (?<code>[\w★-]+))?(?: \*\w+\*)?(?: \[.*)?$/i;

const HEADING = /^(?:\/\/|#)|^(?:about|deck|main ?(?:deck|board)?)$|:$|^[^\d]+(?:: ?\d+|\(\d+\))$/i;
const TITLE = /^(?:name |\/\/ ?(?:name ?: ?)?)(.+)/i;

export function entryOf(line: string): Entry | undefined {
  const { side, count, name } = (COUNT_FIRST.exec(line) ?? COUNT_LAST.exec(line))?.groups ?? {};
  if (!count || !name) return undefined;
  const code = PRINTING.exec(name)?.groups?.code;
  return { count, name: name.replace(PRINTING, ''), section: side, code };
}

/** A comment, or the name of a part of the deck. */
export const isDeckHeading = (line: string): boolean =>
  !entryOf(line) && (HEADING.test(line) || TITLE.test(line) || pileNamed(line) !== undefined);

const FULL_DECK = 40;
const MAX_SIDEBOARD = 15;

/** Magic Online sets its sideboard apart with nothing but an empty line. */
function bareSideboardAt(lines: readonly string[]) {
  const blocks = lines
    .join('\n')
    .trim()
    .split(/\n{2,}/)
    .map((block) => block.split('\n'));
  const [main = 0, side = 0] = blocks.map((block) =>
    block.reduce((sum, line) => sum + Number(entryOf(line)?.count ?? 0), 0),
  );
  const first = blocks[1]?.[0] ?? '';
  const isBare =
    blocks.length === 2 && entryOf(first) && main >= FULL_DECK && side <= MAX_SIDEBOARD;
  return isBare ? lines.findLastIndex((line, at) => line && !lines[at - 1]) : -1;
}

/** Reads a decklist that has a card on each line. The lines are trimmed, and may be empty. */
export function readDecklist(lines: readonly string[]): Table {
  const sideboardAt = bareSideboardAt(lines);
  const rows: Row[] = [];
  let title: string | undefined;
  let section = '';
  let [hasCards, hasDeck] = [false, false];
  for (const [at, line] of lines.entries()) {
    const entry = entryOf(line);
    // An empty line ends a pile that came before the deck, as a commander does.
    if (!line && hasCards && !hasDeck) section = '';
    if (at === sideboardAt) section = 'sideboard';
    if (!line) continue;

    if (entry) rows.push(rowOf(at + 1, { ...entry, section: entry.section ?? section }));
    else if (hasCards && !isDeckHeading(line))
      rows.push(rowOf(at + 1, { count: '1', name: line, section }));
    else {
      rows.push({ number: at + 1, cells: [line], isHeading: true });
      const isPart = pileNamed(line) ?? /^\W*(?:about|deck|main)/i.test(line);
      if (isPart) section = line;
      else if (!hasCards) title ??= isDeckHeading(line) ? TITLE.exec(line)?.[1] : line;
    }
    hasCards ||= !!entry;
    hasDeck ||= !!entry && !pileNamed(section);
  }
  return tableOf(rows, title);
}
