import { RESP_TYPES } from 'redis';
import type { Added, Collection, Entry } from '../store.js';
import type { Client } from './clients.js';

/** Where one kind of entry is in Redis. Stored data has these names. */
export interface Names {
  readonly prefix: string;
  readonly entry: string;
}

export interface Connections {
  readonly client: Client;
  /** For all that is large, which must not hold up moves. */
  readonly carrier: Client;
  /** Names this process in what it publishes. */
  readonly self: string;
}

export const channelOf = ({ prefix }: Names): string => `${prefix}:changed`;

export const placesOf = ({ prefix, entry }: Names) => ({
  entryAt: (key: string): string => `${prefix}:${entry}:${key}`,
  filesAt: (key: string): string => `${prefix}:files:${key}`,
  resultsAt: (key: string): string => `${prefix}:results:${key}`,
  membersAt: (key: string): string => `${prefix}:members:${key}`,
});

export function redisCollection(names: Names, { client, carrier, self }: Connections): Collection {
  const { prefix } = names;
  const [dues, usage, aliases] = [`${prefix}:due`, `${prefix}:usage`, `${prefix}:aliases`];
  const { entryAt, filesAt, resultsAt, membersAt } = placesOf(names);
  const binary = carrier.withTypeMapping({ [RESP_TYPES.BLOB_STRING]: Buffer });

  async function swap(key: string, expected: number | 'any', ...entry: (string | number)[]) {
    const keys = [entryAt(key), filesAt(key), resultsAt(key), membersAt(key), dues, usage, aliases];
    return (
      (await client.swap(keys, [key, expected, channelOf(names), `${self} ${key}`, ...entry])) === 1
    );
  }

  async function capOf(field: string, owner: string) {
    const [total, each] = await client.hmGet(usage, [field, `${field}:${owner}`]);
    return { total: Number(total), each: Number(each) };
  }

  return {
    keys: () => client.zRange(dues, 0, -1),
    keyOf: async (alias) => (await client.hGet(aliases, alias)) ?? undefined,
    async read(key) {
      const entry = await client.hGet(entryAt(key), 'entry');
      return entry ? (JSON.parse(entry) as Entry) : undefined;
    },
    write(key, entry) {
      const { revision, due, owner, bytes, alias } = entry;
      const values = [JSON.stringify(entry), due, owner, bytes, ...(alias ? [alias] : [])];
      return swap(key, revision - 1, ...values);
    },
    remove: (key, revision) => swap(key, revision ?? 'any'),
    due: (now) => client.zRangeByScore(dues, 0, now, { LIMIT: { offset: 0, count: 500 } }),
    usage: async (owner) => ({
      entries: await capOf('rooms', owner),
      bytes: await capOf('bytes', owner),
    }),

    readFile: async (key, name) => (await binary.hGet(filesAt(key), name)) ?? undefined,
    writeFile: (key, name, content) => carrier.hSet(filesAt(key), name, content),
    removeFile: (key, name) => carrier.hDel(filesAt(key), name),

    results: (key) => carrier.hVals(resultsAt(key)),
    resultIds: (key) => carrier.hKeys(resultsAt(key)),
    addResult: (key, ...values) =>
      client.addResult([entryAt(key), resultsAt(key)], values) as Promise<Added>,
    removeResult: (key, id) => client.hDel(resultsAt(key), id),
  };
}
