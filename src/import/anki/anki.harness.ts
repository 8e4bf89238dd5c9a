import type { Database } from 'sql.js';

/** A note type, with the templates of its first card. */
export interface Type {
  readonly fields: readonly string[];
  readonly question: string;
  readonly answer: string;
}

export interface Note {
  readonly fields: readonly string[];
  readonly type?: Type;
  /** The deck of each of its cards. */
  readonly decks?: readonly string[];
}

export interface Content {
  readonly notes: readonly Note[];
  readonly media?: Readonly<Record<string, Uint8Array>>;
  readonly collection?: 'anki2' | 'anki21' | 'anki21b';
}

const BASIC: Type = {
  fields: ['Front', 'Back'],
  question: '{{Front}}',
  answer: '{{FrontSide}}<hr id=answer>{{Back}}',
};

const utf8 = (text: string) => [...new TextEncoder().encode(text)];
const varint = (number: number): number[] =>
  number < 128 ? [number] : [(number & 127) | 128, ...varint(number >> 7)];
const field = (number: number, bytes: number[]) => [
  8 * number + 2,
  ...varint(bytes.length),
  ...bytes,
];

/** Stores bytes as a zstd frame with a window of 2 MB. A number stands for so many zeros. */
export function zstdFrame(content: Uint8Array | number): Uint8Array {
  const isZeros = typeof content === 'number';
  const length = isZeros ? content : content.length;
  const blocks = [[0x28, 0xb5, 0x2f, 0xfd, 0, 0x58]];
  for (let start = 0; start === 0 || start < length; start += 1 << 17) {
    const size = Math.min(1 << 17, length - start);
    const header = 8 * size + (isZeros ? 2 : 0) + Number(start + size === length);
    blocks.push([header & 255, (header >> 8) & 255, header >> 16]);
    blocks.push(isZeros ? [0] : [...content.subarray(start, start + size)]);
  }
  return Uint8Array.from(blocks.flat());
}

function writeNames(database: Database, types: Type[], decks: string[], isNew: boolean) {
  database.run('CREATE TABLE col (models text, decks text)');
  if (!isNew) {
    const models = types.map(({ fields, question, answer }) => ({
      name: fields.join(),
      flds: fields.map((name) => ({ name })),
      tmpls: [{ qfmt: question, afmt: answer }],
    }));
    const byId = (list: object[]) => JSON.stringify(Object.fromEntries(list.entries()));
    database.run('INSERT INTO col VALUES (?, ?)', [
      byId(models),
      byId(decks.map((name) => ({ name }))),
    ]);
    return;
  }
  database.run(`CREATE TABLE decks (id integer PRIMARY KEY, name text COLLATE nocase);
    CREATE TABLE notetypes (id integer PRIMARY KEY, name text COLLATE nocase);
    CREATE TABLE fields (ntid, ord, name text COLLATE nocase, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
    CREATE TABLE templates (ntid, ord, name text COLLATE nocase, config, PRIMARY KEY (ntid, ord)) WITHOUT ROWID`);
  for (const [id, name] of decks.entries()) {
    database.run('INSERT INTO decks VALUES (?, ?)', [id, name.replaceAll('::', '\x1f')]);
  }
  for (const [id, { fields, question, answer }] of types.entries()) {
    const config = Uint8Array.from([
      ...field(1, utf8(question)),
      ...field(2, utf8(answer)),
      0x38,
      12,
    ]);
    database.run('INSERT INTO notetypes VALUES (?, ?)', [id, fields.join()]);
    database.run(`INSERT INTO templates VALUES (?, 0, 'Card 1', ?)`, [id, config]);
    for (const [ord, name] of fields.entries()) {
      database.run('INSERT INTO fields VALUES (?, ?, ?)', [id, ord, name]);
    }
  }
  database.run(`PRAGMA writable_schema = ON;
    UPDATE sqlite_master SET sql = replace(sql, 'nocase', 'unicase')`);
}

/** The files of a package, written with an empty database. */
export function ankiParts(
  database: Database,
  { notes, media = {}, collection = 'anki21b' }: Content,
  zstd: (bytes: Uint8Array) => Uint8Array = zstdFrame,
): Record<string, Uint8Array> {
  const isNew = collection === 'anki21b';
  const full = notes.map((note) => ({ type: BASIC, decks: ['Default'], ...note }));
  const types = [...new Set(full.map(({ type }) => type))];
  const decks = [...new Set(full.flatMap((note) => note.decks))];
  database.run(`CREATE TABLE notes (id integer PRIMARY KEY, mid, flds);
    CREATE TABLE cards (nid, did, odid); BEGIN`);
  for (const [id, note] of full.entries()) {
    database.run('INSERT INTO notes VALUES (?, ?, ?)', [
      id,
      types.indexOf(note.type),
      note.fields.join('\x1f'),
    ]);
    for (const deck of note.decks) {
      database.run('INSERT INTO cards VALUES (?, ?, 0)', [id, decks.indexOf(deck)]);
    }
  }
  database.run('COMMIT');
  writeNames(database, types, decks, isNew);

  const names = Object.keys(media);
  const index = isNew
    ? names.flatMap((name) => field(1, field(1, utf8(name))))
    : utf8(JSON.stringify(Object.fromEntries(names.entries())));
  const parts: [string | number, Uint8Array][] = [
    [`collection.${collection}`, database.export()],
    ['media', Uint8Array.from(index)],
    ...Object.values(media).entries(),
  ];
  return Object.fromEntries(parts.map(([path, bytes]) => [path, isNew ? zstd(bytes) : bytes]));
}
