import {
  BlobReader,
  BlobWriter,
  TextReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { untagged } from '../media/untagged.js';

export type ZipFile = readonly [path: string, content: Blob | string];

/** Text is deflated. Pictures and sounds lose their tags, and are stored, being compressed already. */
export async function zip(files: Iterable<ZipFile>): Promise<Blob> {
  const writer = new ZipWriter(new BlobWriter('application/zip'), {
    useWebWorkers: false,
    // Java, and so many a learning platform, refuses a stored entry whose size comes after it.
    dataDescriptor: false,
  });
  const entries = Array.from(files, async ([path, content]) =>
    typeof content === 'string'
      ? { path, reader: new TextReader(content) }
      : { path, reader: new BlobReader(await untagged(content, path)), options: { level: 0 } },
  );
  for (const { path, reader, options } of await Promise.all(entries))
    await writer.add(path, reader, options);
  return writer.close();
}
