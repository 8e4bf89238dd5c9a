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
  CREATE TABLE members (key TEXT, id TEXT, revision INTEGER, member TEXT, PRIMARY KEY (key, id));
  CREATE TABLE changes (time INTEGER PRIMARY KEY, patches TEXT);`,
];

type Value = string | number | Buffer | null;

interface Write {
  readonly changes: () => unknown;
  readonly resolve: (result: never) => void;
  readonly reject: (error: unknown) => void;
}

export interface DatabaseSettings {
  /** Whether a commit waits for the disk, and so outlasts a power cut too. */
  readonly isDurable: boolean;
  readonly onFailure?: () => void;
}

/** One SQLite file. All the writes of one turn of the event loop share a commit. */
export class Database {
  /** Called within each transaction, and after it. */
  hooks?: { beforeCommit(): void; after(isDone: boolean): void };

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
    const [version = 0] = this.row<number>('PRAGMA user_version') ?? [];
    if (version > MIGRATIONS.length) throw new Error(`A newer Flipdeck wrote ${path}.`);
    const steps = MIGRATIONS.slice(version).join('');
    if (steps)
      this.#sqlite.exec(`BEGIN; ${steps} PRAGMA user_version = ${MIGRATIONS.length}; COMMIT;`);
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
    return new Promise<Result>((resolve, reject) => {
      if (this.#waiting.push({ changes, resolve, reject }) === 1)
        setImmediate(() => this.#commit());
    });
  }

  /** Commits at once all that `changes` does, or throws and commits none of it. */
  transaction<Result>(changes: () => Result): Result {
    try {
      this.#sqlite.exec('BEGIN IMMEDIATE');
      const result = changes();
      this.hooks?.beforeCommit();
      this.#sqlite.exec('COMMIT');
      this.hooks?.after(true);
      return result;
    } catch (error) {
      this.hooks?.after(false);
      if (this.#sqlite.open && this.#sqlite.inTransaction) this.#sqlite.exec('ROLLBACK');
      throw error;
    }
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
      const results = this.transaction(() => writes.map(({ changes }) => changes()));
      writes.forEach(({ resolve }, index) => resolve(results[index] as never));
    } catch (error) {
      this.#onFailure?.();
      for (const { reject } of writes) reject(error);
    }
  }
}
