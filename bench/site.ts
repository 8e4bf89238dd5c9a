import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.jpg': 'image/jpeg',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
};

/** Serves files from memory on loopback. It compresses ahead, so that no request waits for that. */
export class Site {
  readonly #files = new Map<string, Buffer>();
  readonly #server = createServer(({ url = '' }, response) => {
    const body = this.#files.get(url);
    if (!body) return void response.writeHead(404).end();
    response.writeHead(200, {
      'content-type': `${TYPES[extname(url)] ?? 'text/plain'}; charset=utf-8`,
      'content-encoding': 'br',
      'content-length': body.length,
      'cache-control': 'max-age=3600',
    });
    response.end(body);
  });

  async open(): Promise<void> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  /** Returns the file's full address. */
  add(path: string, content: string | Buffer): string {
    const quality =
      typeof content === 'string' ? constants.BROTLI_MAX_QUALITY : constants.BROTLI_MIN_QUALITY;
    this.#files.set(
      path,
      brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } }),
    );
    const { address, port } = this.#server.address() as AddressInfo;
    return `http://${address}:${port}${path}`;
  }

  /** Adds a page that gives the whole viewport to its one element. */
  addPage(name: string, head: string, body = ''): string {
    return this.add(
      `/${name}.html`,
      `<!doctype html>
      <html lang="en">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>${name}</title>
        <link rel="icon" href="data:,">
        <style>body { margin: 0 } body > * { height: 100vh }</style>
        ${head}
        <body>${body}</body>
      </html>`,
    );
  }
}
