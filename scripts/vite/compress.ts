import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

/** Not the library's pictures: most fit one packet as they are, and copies would be 3,000 more files. */
const TEXT = /\.(html|js|json|txt|webmanifest)$/;

/** Brotli is most of a build's work, and most files are as they were in the last build. */
const CACHE = 'node_modules/.cache/brotli';

/** Only the tables of encodings are so large. The best quality takes seven times as long on them, to save 1%. */
const qualityFor = ({ length }: Buffer) => (length > 1e6 ? 9 : constants.BROTLI_MAX_QUALITY);

/** Resolves to the name of the file's brotli copy in the cache. */
async function compressFile(path: string) {
  const plain = await readFile(path);
  const quality = qualityFor(plain);
  const cached = join(CACHE, `${createHash('sha256').update(plain).digest('hex')}-${quality}`);
  if (!existsSync(cached)) {
    const params = { [constants.BROTLI_PARAM_QUALITY]: quality };
    // A build that is stopped must leave no half file under the real name.
    const unfinished = join(CACHE, randomUUID());
    await writeFile(unfinished, await promisify(brotliCompress)(plain, { params }));
    await rename(unfinished, cached);
  }
  await copyFile(cached, `${path}.br`);
  await writeFile(`${path}.gz`, await promisify(gzip)(plain, { level: 9 }));
  return basename(cached);
}

/** Writes a brotli and a gzip copy beside each text file, so that no request waits for compression. */
export const compress = (folder: string): Plugin => ({
  name: 'compress',
  apply: 'build',
  closeBundle: {
    // The service worker is written in this hook too.
    order: 'post',
    async handler() {
      await mkdir(CACHE, { recursive: true });
      const names = (await readdir(folder, { recursive: true })).filter((name) => TEXT.test(name));
      const used = await Promise.all(names.map((name) => compressFile(join(folder, name))));
      for (const name of await readdir(CACHE))
        if (!used.includes(name)) await rm(join(CACHE, name));
    },
  },
});
