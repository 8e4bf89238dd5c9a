import { Problem } from '../../deck/problem.js';
import type { Pace } from '../files/pace.js';
import { readText } from '../files/read.js';
import type { Input } from '../source.js';
import { stringOf, valuesOf } from './protobuf.js';
import { unpackerOf, type Unpack } from './zstd.js';

/** Newest first. Beside a newer one, the last holds only a note that says to update Anki. */
const COLLECTIONS = ['collection.anki21b', 'collection.anki21', 'collection.anki2'];

/** A package's database, and its media under the names that notes know them by. */
export async function readPackage(
  parts: readonly Input[],
  name: string,
  pace: Pace,
): Promise<{ collection: Blob; files: Input[] }> {
  const byPath = new Map(parts.map((part) => [part.path, part]));
  const [collection] = COLLECTIONS.flatMap((path) => byPath.get(path) ?? []);
  if (!collection) throw new Problem('brokenArchive', name);
  // The newest generation packs each file with zstd, inside the zip.
  const unpack = collection.path.endsWith('b') ? unpackerOf(name, pace) : undefined;
  const read = async (part: Input) => (unpack ? unpack(await part.read()) : part.read());

  const index = byPath.get('media');
  const names = index?.size ? await readNames(index, name, unpack) : [];
  const files = names.flatMap(([number, path]) => {
    const part = byPath.get(number);
    return part ? { path: String(path), size: part.size, read: () => read(part) } : [];
  });
  return { collection: await read(collection), files };
}

/** Media are stored under numbers. This gives each number's name. */
async function readNames(
  index: Input,
  name: string,
  unpack?: Unpack,
): Promise<[string, unknown][]> {
  try {
    if (!unpack) return Object.entries(JSON.parse(await readText(index)) as object);
    const bytes = new Uint8Array(await (await unpack(await index.read())).arrayBuffer());
    return valuesOf(bytes, 1).map((entry, number) => [String(number), stringOf(entry, 1)]);
  } catch (error) {
    throw error instanceof Problem ? error : new Problem('brokenArchive', name);
  }
}
