import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { test } from 'node:test';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { serverFor } from './room-client.js';

const UNPACK = { br: brotliDecompressSync, gzip: gunzipSync };

/** Unlike `fetch`, it leaves the body as it was sent. */
async function ask({ port }, path, headers) {
  const [response] = await once(get({ host: '127.0.0.1', port, path, headers }), 'response');
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

test('the server sends each text file in the best coding that the caller takes', async (t) => {
  const server = await serverFor(t);
  for (const [path, file, type] of [
    ['/', 'index.html', 'text/html;charset=utf-8'],
    ['/sw.js', 'sw.js', 'text/javascript'],
    ['/embed/memory-game.js', 'embed/memory-game.js', 'text/javascript'],
  ]) {
    for (const [accepted, coding] of [
      ['gzip, deflate, br, zstd', 'br'],
      ['gzip, deflate', 'gzip'],
      ['br;q=0, gzip;q=0.5', 'gzip'],
      ['identity', undefined],
    ]) {
      const asked = { 'accept-encoding': accepted };
      const { headers, body } = await ask(server, path, asked);
      assert.deepEqual(
        [headers['content-encoding'], headers['content-type'], headers.vary],
        [coding, type, 'Accept-Encoding'],
      );
      assert.ok((coding ? UNPACK[coding](body) : body).equals(readFileSync(`dist/app/${file}`)));
      const again = await ask(server, path, { ...asked, 'if-none-match': headers.etag });
      assert.deepEqual([again.status, again.headers.vary], [304, 'Accept-Encoding']);
    }
  }
});

test('the service worker stores no compressed copy', () => {
  const worker = readFileSync('dist/app/sw.js', 'utf8');
  assert.match(worker, /"url":"index\.html"/);
  assert.doesNotMatch(worker, /"url":"[^"]*\.(br|gz)"/);
});
