import Sqlite from 'libsql';

const VERSION = 1;

const SCHEMA = `
  CREATE TABLE entries (
    key TEXT PRIMARY KEY, revision INTEGER, due INTEGER, owner TEXT, bytes INTEGER, entry TEXT
  );
  CREATE INDEX entries_by_due ON entries (due);
  CREATE INDEX entries_by_owner ON entries (owner, bytes);
  CREATE TABLE files (key TEXT, name TEXT, content BLOB, PRIMARY KEY (key, name));
  CREATE TABLE results (key TEXT, id TEXT, result TEXT, PRIMARY KEY (key, id));
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT);
  PRAGMA user_version = ${VERSION};`;

type Value = string | number | Buffer;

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

/** One SQLite file. All the writes of one turn of the event loop share a commit. */
export class Database {
  readonly #sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement<[Value[]]>>();
  readonly #onFailure?: () => void;
  readonly #waiting: Write[] = [];

  constructor(path: string, { isDurable, onFailure }: DatabaseSettings) {
    this.#sqlite = new Sqlite(path);
    this.#onFailure = onFailure;
    this.#sqlite.exec(`
      PRAGMA auto_vacuum = FULL;
      PRAGMA journal_mode = WAL;
      PRAGMA journal_size_limit = 8000000;
      PRAGMA secure_delete = ON;
      PRAGMA synchronous = ${isDurable ? 'FULL' : 'NORMAL'};`);
    const [version] = this.row<number>('PRAGMA user_version') ?? [];
    if (!version) this.#sqlite.exec(`BEGIN; ${SCHEMA} COMMIT;`);
    else if (version > VERSION) throw new Error(`A newer Flipdeck wrote ${path}.`);
  }

  row<Cell extends Value>(sql: string, ...values: Value[]): Cell[] | undefined {
    return this.#prepared(sql).raw().get(values) as Cell[] | undefined;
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
    return new Promise((resolve, reject) => {
      const run = () => resolve.bind(undefined, changes());
      if (this.#waiting.push({ run, reject }) === 1) setImmediate(() => this.#commit());
    });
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

  #commit() {
    const writes = this.#waiting.splice(0);
    if (!writes.length) return;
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
