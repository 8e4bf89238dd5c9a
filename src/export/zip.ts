import {
  BlobReader,
  BlobWriter,
  TextReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';

export type ZipFile = readonly [path: string, content: Blob | string];

/** Text is deflated. Blobs are stored, since pictures and sounds are compressed already. */
export async function zip(files: Iterable<ZipFile>): Promise<Blob> {
  const writer = new ZipWriter(new BlobWriter('application/zip'), { useWebWorkers: false });
  for (const [path, content] of files) {
    if (typeof content === 'string') await writer.add(path, new TextReader(content));
    else await writer.add(path, new BlobReader(content), { level: 0 });
  }
  return writer.close();
}
