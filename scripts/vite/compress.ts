import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

/** Not the library's pictures: most fit one packet as they are, and copies would be 3,000 more files. */
const TEXT = /\.(html|js|json|txt|webmanifest)$/;

/** Only the tables of encodings are so large. The best quality takes seven times as long on them, to save 1%. */
const qualityFor = ({ length }: Buffer) => (length > 1e6 ? 9 : constants.BROTLI_MAX_QUALITY);

async function compressFile(path: string) {
  const plain = await readFile(path);
  const params = { [constants.BROTLI_PARAM_QUALITY]: qualityFor(plain) };
  await writeFile(`${path}.br`, await promisify(brotliCompress)(plain, { params }));
  await writeFile(`${path}.gz`, await promisify(gzip)(plain, { level: 9 }));
}

/** Writes a brotli and a gzip copy beside each text file, so that no request waits for compression. */
export const compress = (folder: string): Plugin => ({
  name: 'compress',
  apply: 'build',
  closeBundle: {
    // The service worker is written in this hook too.
    order: 'post',
    async handler() {
      const names = await readdir(folder, { recursive: true });
      await Promise.all(
        names.filter((name) => TEXT.test(name)).map((name) => compressFile(join(folder, name))),
      );
    },
  },
});
