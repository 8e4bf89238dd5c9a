import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { hasRedis, launchFlipdeck, launchRedis, type Running } from '../../scripts/processes.js';
import { parseDeck } from '../../src/deck/parse.js';
import { pairName } from '../../src/deck/pair-name.js';
import { seeded } from '../../src/deck/random.js';
import type { Result } from '../../src/rules/homework.js';
import { figure, section, table } from '../markdown.js';

const PUPILS = 1_000;
/** Milliseconds between a pupil's tries, and until they give up. */
const [RETRY, PATIENCE] = [500, 60_000];

const WORDS = parseDeck({
  cards: Array.from({ length: 100 }, (_, n) => ({ face: `word ${n}`, match: `Wort ${n}` })),
});

interface Homework extends Record<'results' | 'code' | 'owner', string> {
  readonly pairs: readonly string[];
}

export const keyOf = ({ lines }: Running): string =>
  /#\/key\/(\S+)/.exec(lines.join('\n'))?.[1] ?? '';

export async function publish(server: Running, deck = WORDS): Promise<Homework> {
  const body = new FormData();
  body.set('deck', JSON.stringify(deck));
  const decks = `http://127.0.0.1:${server.port}/decks`;
  const response = await fetch(decks, {
    method: 'POST',
    body,
    headers: { authorization: `Bearer ${keyOf(server)}` },
  });
  const { code, owner } = (await response.json()) as { code: string; owner: string };
  return { results: `${decks}/${code}/results`, code, owner, pairs: deck.cards.map(pairName) };
}

/** Sends until the server acknowledges it, as a page does. */
export async function handIn({ results, pairs }: Homework, pupil: number): Promise<void> {
  const random = seeded(String(pupil));
  const missed = pairs.filter(() => random() < 0.25).map((pair) => ({ pair }));
  const id = `attempt-${pupil}`;
  const body = JSON.stringify({ id, name: id, grade: 75, seconds: 300, pairs, missed });
  const signal = AbortSignal.timeout(PATIENCE);
  while (!(await fetch(results, { method: 'POST', body, signal }).catch(() => undefined))?.ok)
    await sleep(RETRY, undefined, { signal });
}

async function measure(options: string[]) {
  let server = await launchFlipdeck(options);
  try {
    const homework = await publish(server);
    const { results, owner } = homework;
    const start = performance.now();
    let acknowledged = 0;
    await Promise.all(
      Array.from({ length: PUPILS }, async (_, pupil) => {
        await handIn(homework, pupil);
        if (++acknowledged !== PUPILS / 2) return;
        await server.stop('SIGKILL');
        server = await launchFlipdeck(options, server.port);
      }),
    );
    const seconds = (performance.now() - start) / 1000;
    const response = await fetch(results, { headers: { authorization: `Bearer ${owner}` } });
    const stored = (await response.json()) as Result[];
    const distinct = new Set(stored.map(({ id }) => id)).size;
    return [figure(seconds, 1), figure(PUPILS - distinct), figure(stored.length - distinct)];
  } finally {
    await server.stop();
  }
}

export async function handInsSection(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'flipdeck-bench-'));
  const redis = hasRedis() ? await launchRedis(folder) : undefined;
  try {
    const rows = [['SQLite', ...(await measure(['--data', folder]))]];
    if (redis)
      rows.push(['Redis', ...(await measure(['--redis', `redis://127.0.0.1:${redis.port}`]))]);
    return section(
      'Handing in',
      `${figure(PUPILS)} pupils at one address hand in 100 pairs at once. The server is killed and started again half way.`,
      table(['Store', 'Seconds for all', 'Lost', 'Doubled'], rows),
    );
  } finally {
    await redis?.stop();
    rmSync(folder, { recursive: true });
  }
}
