import type { Database, SqlValue } from 'sql.js';
import { Problem } from '../../deck/problem.js';
import type { Pace } from '../files/pace.js';
import { stringOf } from './protobuf.js';

export interface NoteType {
  readonly name: string;
  readonly fields: readonly string[];
  /** The templates of its first card. A reversed card is the same pair. */
  readonly question: string;
  readonly answer: string;
}

export interface Note {
  readonly type: NoteType;
  /** In HTML. */
  readonly fields: readonly string[];
  /** For each of its cards, the deck's name with `::` between its levels. */
  readonly decks: readonly string[];
}

/** The oldest two generations keep note types and decks as JSON. */
interface OldNoteType {
  readonly name: string;
  readonly flds: readonly { readonly name: string }[];
  readonly tmpls: readonly { readonly qfmt: string; readonly afmt: string }[];
}

const SEPARATOR = '\x1f';
const TABLES = ['col', 'notes', 'cards'];
const NEW_TABLES = ['notetypes', 'fields', 'templates', 'decks'];

/** The newest generation sorts names by a rule of Anki's own, without which SQLite reads none of them. */
const WITHOUT_COLLATION = `PRAGMA writable_schema = ON;
  UPDATE sqlite_master SET sql = replace(sql, 'COLLATE unicase', '');
  PRAGMA writable_schema = RESET`;

type Select = (query: string) => Promise<SqlValue[][]>;

/** The notes of a collection, in the order in which they were made. Closes the database. */
export async function readNotes(database: Database, name: string, pace: Pace): Promise<Note[]> {
  const select: Select = async (query) => {
    const statement = database.prepare(query);
    const rows = [];
    while (statement.step()) {
      rows.push(statement.get());
      await pace();
    }
    return rows;
  };
  try {
    database.exec(WITHOUT_COLLATION);
    // A view in a table's place could run for ever.
    const tables = (await select(`SELECT name FROM sqlite_master WHERE type = 'table'`)).flat();
    const hasAll = (names: string[]) => names.every((table) => tables.includes(table));
    if (!hasAll(TABLES)) throw new Problem('brokenArchive', name);
    const { types, decks } = await (hasAll(NEW_TABLES) ? readNewNames : readOldNames)(select);

    const places = new Map<SqlValue | undefined, string[]>();
    // A card in a filtered deck has its own in `odid`.
    for (const [note, deck] of await select('SELECT nid, iif(odid, odid, did) FROM cards')) {
      if (!places.has(note)) places.set(note, []);
      places.get(note)?.push(decks.get(String(deck)) ?? '');
    }
    const notes: Note[] = [];
    for (const [id, typeId, fields] of await select('SELECT id, mid, flds FROM notes')) {
      const type = types.get(String(typeId));
      if (!type) throw new Problem('brokenArchive', name);
      notes.push({ type, fields: String(fields).split(SEPARATOR), decks: places.get(id) ?? [''] });
      await pace();
    }
    return notes;
  } catch {
    // SQLite's errors and those for odd JSON all mean the same to the user.
    throw new Problem('brokenArchive', name);
  } finally {
    database.close();
  }
}

async function readOldNames(select: Select) {
  const [[models, decks] = []] = await select('SELECT models, decks FROM col');
  const entriesOf = <Value>(json?: SqlValue) =>
    Object.entries(JSON.parse(String(json)) as Record<string, Value>);
  const typeOf = ({ name, flds, tmpls: [first] }: OldNoteType): NoteType => ({
    name: textIn(name),
    fields: flds.map((field) => textIn(field.name)),
    question: textIn(first?.qfmt),
    answer: textIn(first?.afmt),
  });
  return {
    types: new Map(entriesOf<OldNoteType>(models).map(([id, type]) => [id, typeOf(type)])),
    decks: new Map(entriesOf<{ name: unknown }>(decks).map(([id, { name }]) => [id, textIn(name)])),
  };
}

const textIn = (value: unknown) => (typeof value === 'string' ? value : '');

async function readNewNames(select: Select) {
  const types = new Map<string, NoteType & { fields: string[] }>();
  const query = 'SELECT id, notetypes.name, templates.config FROM notetypes, templates';
  for (const [id, name, config] of await select(`${query} WHERE ntid = id AND ord = 0`)) {
    const [question = '', answer = ''] = [1, 2].map((at) => stringOf(config as Uint8Array, at));
    types.set(String(id), { name: textIn(name), fields: [], question, answer });
  }
  for (const [id, name] of await select('SELECT ntid, name FROM fields ORDER BY ntid, ord')) {
    types.get(String(id))?.fields.push(textIn(name));
  }
  const decks = await select('SELECT id, name FROM decks');
  return {
    types,
    decks: new Map(
      decks.map(([id, name]) => [String(id), textIn(name).replaceAll(SEPARATOR, '::')]),
    ),
  };
}
