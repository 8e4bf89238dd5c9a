import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import {
  hasRedis,
  launch,
  launchFlipdeck,
  launchRedis,
  type Running,
} from '../../scripts/processes.js';
import { figure, section, table } from '../markdown.js';
import { memoryPair, relayedPair, tablePair } from './pair.js';
import type { Pair } from './player.js';

const ROOMS = 2_000;
const [WARM_UP, SECONDS] = [3, 15];

/** A shell samples the memory, since each fork of this process would stall all its players. */
function peakMegabytesOf({ child }: Running) {
  const { stdout } = spawn('sh', ['-c', `while ps -o rss= -p ${child.pid ?? 0}; do sleep 1; done`]);
  let peak = 0;
  createInterface({ input: stdout }).on('line', (line) => (peak = Math.max(peak, Number(line))));
  return () => (peak * 1024) / 1e6;
}

/** Linux counts, in hundredths of a second, how long a virtual machine's host has kept it waiting. */
const stolenTime = () =>
  existsSync('/proc/stat') ? Number(readFileSync('/proc/stat', 'utf8').split(/ +/)[8]) : NaN;

/** Each room acts on a schedule of its own, whether or not the server keeps up. */
async function load(pairs: readonly Pair[], perSecond: number) {
  const delays: number[] = [];
  const start = performance.now();
  const playing = pairs.map(async (pair, room) => {
    for (let step = 0; step < (WARM_UP + SECONDS) * perSecond; step++) {
      await sleep(
        Math.max(0, start + ((step + room / ROOMS) * 1000) / perSecond - performance.now()),
      );
      const sent = performance.now();
      const heard = pair.act();
      await heard;
      if (heard && step >= WARM_UP * perSecond) delays.push(performance.now() - sent);
    }
  });
  await sleep(1000 * (WARM_UP + SECONDS));
  await Promise.race([Promise.all(playing), sleep(2_000)]);
  delays.sort((a, b) => a - b);
  const at = (share: number) => figure(delays[Math.floor(share * delays.length)] ?? NaN, 1);
  return [figure(ROOMS * perSecond), figure(delays.length / SECONDS), at(0.5), at(0.99)];
}

async function measure(
  start: (folder: string) => Promise<[Running, ...Running[]]>,
  pairOf: typeof memoryPair,
  perSecond: number,
) {
  const folder = mkdtempSync(join(tmpdir(), 'flipdeck-'));
  const servers = await start(folder);
  const peaks = servers.map(peakMegabytesOf);
  try {
    const limit = pLimit(20);
    const pairs = await Promise.all(
      Array.from({ length: ROOMS }, (_, room) => limit(pairOf, servers[0].port, room)),
    );
    const before = stolenTime();
    const figures = await load(pairs, perSecond);
    const stolen = (stolenTime() - before) / (WARM_UP + SECONDS);
    for (const pair of pairs) pair.close();
    return [...figures, peaks.map((peak) => figure(peak())).join(' + '), figure(stolen)];
  } finally {
    for (const server of servers) await server.stop();
    rmSync(folder, { recursive: true });
  }
}

type Start = Parameters<typeof measure>[0];

const relay: Start = async () => [
  await launch(process.execPath, ['--import', 'tsx', 'bench/rooms/relay.ts'], /listening/),
];
const sqlite: Start = async (folder) => [await launchFlipdeck(['--data', folder])];
const redis: Start = async (folder) => {
  const store = await launchRedis(folder);
  return [await launchFlipdeck(['--redis', `redis://127.0.0.1:${store.port}`]), store];
};

const SUBJECTS: [name: string, Start, typeof memoryPair, perSecond: number][] = [
  ['Bare `ws` relay', relay, relayedPair, 1],
  ['Memory, SQLite', sqlite, memoryPair, 1],
  ['Memory, Redis', redis, memoryPair, 1],
  ['Table, SQLite', sqlite, tablePair, 1],
  ['Table, Redis', redis, tablePair, 1],
  ['Bare `ws` relay', relay, relayedPair, 2],
  ['Memory, SQLite', sqlite, memoryPair, 2],
];

export async function roomsSection(): Promise<string> {
  const rows = [];
  for (const [name, start, pairOf, perSecond] of SUBJECTS) {
    if (start === redis && !hasRedis()) {
      rows.push([name, 'Not measured: there is no redis-server']);
      continue;
    }
    console.error(`Rooms: ${name}, ${perSecond} a second`);
    rows.push([name, ...(await measure(start, pairOf, perSecond))]);
  }
  return section(
    `${figure(ROOMS)} rooms of two players`,
    table(
      [
        'Server',
        'Actions a second, offered',
        'Made',
        'Median, ms',
        '99th percentile, ms',
        'Peak memory, MB',
        'Stolen, % of a core',
      ],
      rows,
    ),
  );
}
