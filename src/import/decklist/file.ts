import { Problem } from '../../deck/problem.js';
import type { Input, Source } from '../source.js';
import { readTable } from '../table/read.js';
import { MAX_ROWS, type About, type Row, type Table } from '../table/table.js';
import { openDecoded } from '../text/decode.js';
import { entryOf, readDecklist, rowOf, tableOf, type Entry } from './lines.js';

/** A deck of as many cards as are allowed is a fraction of this. */
const MAX_BYTES = 5_000_000;

/** Cockatrice's `.cod`, and Magic Online's `.dek`. */
function readXml(text: string): Table | undefined {
  const xml = new DOMParser().parseFromString(text.trim(), 'text/xml');
  if (xml.querySelector('parsererror')) return undefined;
  const rows = Array.from(xml.querySelectorAll('zone > card, Deck > Cards'), (card, at) => {
    const value = (...names: string[]) =>
      names.map((name) => card.getAttribute(name)).find(Boolean) ?? '';
    const zone = card.parentElement?.getAttribute('name') ?? '';
    return rowOf(at + 1, {
      count: value('number', 'Quantity'),
      name: value('name', 'Name'),
      section: value('Sideboard') === 'true' ? 'sideboard' : zone,
      code: value('collectorNumber', 'CatID'),
    });
  });
  return tableOf(rows, xml.querySelector('deckname')?.textContent);
}

/** YGOPro's `.ydk` has a card's number on a line for each copy, under `#main`, `#extra` or `!side`. */
function readYdk(lines: readonly string[]): Table | undefined {
  const entries = new Map<string, Entry & { number: number }>();
  let section = '';
  for (const [at, line] of lines.entries()) {
    const name = /^\d+/.exec(line)?.[0];
    if (/^(?:#main|#extra|!side)\b/i.test(line)) section = line;
    else if (name) {
      const { number = at + 1, count = '0' } = entries.get(section + name) ?? {};
      entries.set(section + name, { number, name, section, count: String(Number(count) + 1) });
    } else if (/^[^#!]/.test(line)) return undefined;
  }
  return tableOf(Array.from(entries.values(), (entry): Row => rowOf(entry.number, entry)));
}

function tableIn(text: string, name: string): Table | undefined {
  if (/^\s*</.test(text)) return readXml(text);
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  if (lines.filter(Boolean).length > MAX_ROWS) throw new Problem('listTooLong', name);
  if (/\.ydk$/i.test(name) || lines.includes('#main')) return readYdk(lines);
  return lines.some(entryOf) ? readDecklist(lines) : undefined;
}

function openDecklist(text: string, about: About): Source {
  const { name = '' } = about;
  const table = tableIn(text, name);
  if (!table?.rows.length) throw new Problem(table ? 'decklistEmpty' : 'decklistDamaged', name);
  return { read: () => readTable(table, about, {}) };
}

/** Opens a card game's own kind of file. Nothing is fetched: it gives names or numbers, and counts. */
export async function openDecklistFile(input: Input, about: About = {}): Promise<Source> {
  if (input.size > MAX_BYTES) throw new Problem('listTooLong', about.name ?? input.path);
  return openDecoded(input, about, openDecklist);
}
