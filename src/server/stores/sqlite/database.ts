import Sqlite from 'libsql';

/** Each takes a file to the next version. */
const MIGRATIONS = [
  `
  CREATE TABLE entries (
    key TEXT PRIMARY KEY, revision INTEGER, due INTEGER, owner TEXT, bytes INTEGER, entry TEXT
  );
  CREATE INDEX entries_by_due ON entries (due);
  CREATE INDEX entries_by_owner ON entries (owner, bytes);
  CREATE TABLE files (key TEXT, name TEXT, content BLOB, PRIMARY KEY (key, name));
  CREATE TABLE results (key TEXT, id TEXT, result TEXT, PRIMARY KEY (key, id));
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT);`,
  `
  ALTER TABLE entries ADD COLUMN alias TEXT;
  CREATE UNIQUE INDEX entries_by_alias ON entries (alias) WHERE alias IS NOT NULL;
  CREATE TABLE members (key TEXT, id TEXT, revision INTEGER, member TEXT, PRIMARY KEY (key, id));`,
];

/**
 * Milliseconds for which moves gather after a commit: so many for each write that it held, up to the
 * longest. So a quiet server answers at once, and a busy one commits seldom.
 */
const PAUSE = { each: 4, longest: 25 };

type Value = string | number | Buffer | null;

interface Write {
  /** Runs the statements, and gives what tells the caller once they are committed. */
  readonly run: () => () => void;
  readonly reject: (error: unknown) => void;
}

export interface DatabaseSettings {
  /** Whether a commit waits for the disk, and so outlasts a power cut too. */
  readonly isDurable: boolean;
  readonly onFailure?: () => void;
}

/** One SQLite file. Writes that come close together share a commit. */
export class Database {
  readonly #sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement<[Value[]]>>();
  readonly #onFailure?: () => void;
  readonly #waiting: Write[] = [];
  #pausedUntil = 0;
  #timer?: NodeJS.Timeout;
  #immediate?: NodeJS.Immediate;

  constructor(path: string, { isDurable, onFailure }: DatabaseSettings) {
    this.#sqlite = new Sqlite(path);
    this.#onFailure = onFailure;
    this.#sqlite.exec(`
      PRAGMA auto_vacuum = FULL;
      PRAGMA journal_mode = WAL;
      PRAGMA journal_size_limit = 8000000;
      PRAGMA secure_delete = ON;
      PRAGMA synchronous = ${isDurable ? 'FULL' : 'NORMAL'};`);
    const [version = 0] = this.row<number>('PRAGMA user_version') ?? [];
    if (version > MIGRATIONS.length) throw new Error(`A newer Flipdeck wrote ${path}.`);
    const steps = MIGRATIONS.slice(version).join('');
    if (steps)
      this.#sqlite.exec(`BEGIN; ${steps} PRAGMA user_version = ${MIGRATIONS.length}; COMMIT;`);
  }

  row<Cell extends Value>(sql: string, ...values: Value[]): Cell[] | undefined {
    return this.#prepared(sql).raw().get(values) as Cell[] | undefined;
  }

  rows<Row extends Value[]>(sql: string, ...values: Value[]): Row[] {
    return this.#prepared(sql).raw().all(values) as Row[];
  }

  texts(sql: string, ...values: Value[]): string[] {
    return this.#prepared(sql).pluck().all(values) as string[];
  }

  /** For use within `write`. Gives whether it changed a row. */
  change(sql: string, ...values: Value[]): boolean {
    return this.#prepared(sql).run(values).changes > 0;
  }

  /** Resolves once all that `changes` does is committed. If it rejects, none of it is. */
  write<Result>(changes: () => Result): Promise<Result> {
    this.#immediate ??= setImmediate(() => this.#commit());
    return this.#add(changes);
  }

  /** The same, but on a busy server it waits a moment for more. */
  gather<Result>(changes: () => Result): Promise<Result> {
    if (!this.#waiting.length) {
      const wait = this.#pausedUntil - performance.now();
      if (wait < 1) return this.write(changes);
      this.#timer = setTimeout(() => this.#commit(), wait);
    }
    return this.#add(changes);
  }

  /** Empties the write-ahead log, which still holds what was deleted. A backup in progress puts that off. */
  forget(): void {
    this.#sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  }

  close(): void {
    this.#commit();
    this.forget();
    this.#sqlite.close();
  }

  #prepared(sql: string) {
    const statement = this.#statements.get(sql) ?? this.#sqlite.prepare<[Value[]]>(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #add<Result>(changes: () => Result) {
    return new Promise<Result>((resolve, reject) => {
      this.#waiting.push({ run: () => resolve.bind(undefined, changes()), reject });
    });
  }

  #commit() {
    clearTimeout(this.#timer);
    clearImmediate(this.#immediate);
    this.#immediate = undefined;
    const writes = this.#waiting.splice(0);
    if (!writes.length) return;
    this.#pausedUntil = performance.now() + Math.min(PAUSE.each * writes.length, PAUSE.longest);
    try {
      this.#sqlite.exec('BEGIN IMMEDIATE');
      const answers = writes.map(({ run }) => run());
      this.#sqlite.exec('COMMIT');
      for (const answer of answers) answer();
    } catch (error) {
      if (this.#sqlite.open && this.#sqlite.inTransaction) this.#sqlite.exec('ROLLBACK');
      this.#onFailure?.();
      for (const { reject } of writes) reject(error);
    }
  }
}
