import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import pLimit from 'p-limit';
import { launchFlipdeck } from '../../scripts/processes.js';
import { parseDeck } from '../../src/deck/parse.js';
import { MAX_RESULTS, MAX_ROOM_CARDS } from '../../src/deck/room-limits.js';
import { LIMITS } from '../../src/server/limits.js';
import { phraseCards } from '../app/belongings.js';
import { figure, section, table } from '../markdown.js';
import { handIn, publish } from './hand-ins.js';

const SIZES = [
  { cards: 30, pupils: 30 },
  { cards: 100, pupils: 300 },
  { cards: MAX_ROOM_CARDS, pupils: MAX_RESULTS },
];

/** Counts the bytes as they are sent, which `fetch` would hide. */
async function download(address: string, owner: string) {
  const start = performance.now();
  const headers = { authorization: `Bearer ${owner}`, 'accept-encoding': 'gzip' };
  const [response] = (await once(get(address, { headers }), 'response')) as [IncomingMessage];
  const body = await buffer(response);
  if (Number(response.statusCode) >= 300) throw new Error(`${address}: ${body.toString()}`);
  const cell = `${figure(performance.now() - start)} ms, ${figure(body.length / 1000)} kB`;
  return { body, cell };
}

async function measure(folder: string, cards: number, pupils: number) {
  let server = await launchFlipdeck(['--data', folder]);
  try {
    const deck = parseDeck({ cards: phraseCards('homework', cards) });
    const homework = await publish(server, deck);
    const limit = pLimit(30);
    const { burst } = LIMITS.handIns;
    for (let first = 0; first < pupils; first += burst) {
      // A new process takes another burst from one address.
      await server.stop();
      server = await launchFlipdeck(['--data', folder], server.port);
      const some = Array.from({ length: Math.min(burst, pupils - first) }, (_, n) => first + n);
      await Promise.all(some.map((pupil) => limit(handIn, homework, pupil)));
    }
    const { results, owner } = homework;
    const address = results.replace(/results$/, 'report');
    const [all, report] = [await download(results, owner), await download(address, owner)];
    const { version } = JSON.parse(gunzipSync(report.body).toString()) as { version: string };
    const unchanged = await download(`${address}?known=${version}`, owner);
    return [`${figure(pupils)} by ${figure(cards)}`, all.cell, report.cell, unchanged.cell];
  } finally {
    await server.stop();
  }
}

export async function readingSection(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'flipdeck-bench-'));
  try {
    const rows = [];
    for (const { cards, pupils } of SIZES) rows.push(await measure(folder, cards, pupils));
    return section(
      'Reading results',
      'From SQLite on loopback, with gzip. Each pupil misses a quarter of the pairs.',
      table(['Results by pairs', '`/results`', '`/report`', '`/report`, nothing new'], rows),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
