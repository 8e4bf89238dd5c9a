import sirv from 'sirv';
import { codingsOf } from './compressed.js';
import type { Exchange } from './exchange.js';

/** Serves the folder of the built app. */
export function appFiles(folder: string): (exchange: Exchange) => void {
  const send = sirv(folder, {
    etag: true,
    brotli: true,
    gzip: true,
    setHeaders: (response, path) =>
      response.setHeader(
        'cache-control',
        path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      ),
  });

  return ({ request, response }) => {
    // sirv throws on a range that runs backwards, and does not watch the file that it reads.
    delete request.headers.range;
    response.on('pipe', (file) => file.on('error', () => response.destroy()));
    // It also takes a coding that is refused for one that is wanted, and gives a 304 no `Vary`.
    request.headers['accept-encoding'] = codingsOf(request);
    response.setHeader('vary', 'Accept-Encoding');
    send(request, response);
  };
}
