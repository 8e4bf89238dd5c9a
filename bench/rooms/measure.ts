import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchFlipdeck, launchRedis, type Running } from '../../scripts/processes.js';

const [WARM_UP, SECONDS] = [6, 14];

/** A room's two players, or a pupil. `act` resolves once it is answered, and is unset if no move is open. */
export interface Actor {
  act(): Promise<unknown> | undefined;
  close(): void;
}

/** Starts a server, and after it any other program that it needs. */
export type Start = (folder: string) => Promise<[Running, ...Running[]]>;

export interface Subject {
  readonly name: string;
  readonly start: Start;
  /** Gets everyone ready to act. They take turns in this order. */
  readonly crowd: (port: number) => Promise<readonly Actor[]>;
  /** How often each of them acts. */
  readonly perSecond: number;
  /** For how long they are timed. A large heap needs long enough to be cleaned up more than once. */
  readonly seconds?: number;
}

export interface Figures {
  /** Actions a second. */
  readonly offered: number;
  readonly made: number;
  /** Milliseconds. */
  readonly median: number;
  readonly slowest: number;
  /** These two have a figure for each program: microseconds of CPU an action, and peak megabytes. */
  readonly cpu: readonly number[];
  readonly memory: readonly number[];
  /** Percent of a core. */
  readonly stolen: number;
}

export const sqlite: Start = async (folder) => [await launchFlipdeck(['--data', folder])];

export const redis: Start = async (folder) => {
  const store = await launchRedis(folder);
  return [await launchFlipdeck(['--redis', `redis://127.0.0.1:${store.port}`]), store];
};

/** A shell samples the memory, since each fork of this process would stall all its players. */
function peakMegabytesOf({ child }: Running) {
  const { stdout } = spawn('sh', ['-c', `while ps -o rss= -p ${child.pid ?? 0}; do sleep 1; done`]);
  let peak = 0;
  createInterface({ input: stdout }).on('line', (line) => (peak = Math.max(peak, Number(line))));
  return () => (peak * 1024) / 1e6;
}

/** Linux counts these times in hundredths of a second. Elsewhere there is no figure. */
const ticksIn = (path: string, field: number) =>
  existsSync(path) ? Number(readFileSync(path, 'utf8').split(/ +/)[field]) : NaN;

/** How long a virtual machine's host has kept it waiting. */
const stolenTicks = () => ticksIn('/proc/stat', 8);

/** User and system time, of all its threads. */
function cpuTicksOf({ child }: Running) {
  const path = `/proc/${child.pid ?? 0}/stat`;
  return ticksIn(path, 13) + ticksIn(path, 14);
}

/** Each acts on a schedule of its own, whether or not the server keeps up. */
async function load(
  actors: readonly Actor[],
  { perSecond, seconds = SECONDS }: Subject,
  servers: readonly Running[],
) {
  const delays: number[] = [];
  let isTimed = false;
  const start = performance.now();
  const playing = actors.map(async (actor, place) => {
    for (let step = 0; step < (WARM_UP + seconds) * perSecond; step++) {
      const due = start + ((step + place / actors.length) * 1000) / perSecond;
      await sleep(Math.max(0, due - performance.now()));
      const [sent, counts] = [performance.now(), isTimed];
      const heard = actor.act();
      await heard;
      if (heard && counts) delays.push(performance.now() - sent);
    }
  });
  await sleep(1000 * WARM_UP);
  const [before, stolenBefore] = [servers.map(cpuTicksOf), stolenTicks()];
  isTimed = true;
  await sleep(1000 * seconds);
  isTimed = false;
  const ticks = servers.map((server, index) => cpuTicksOf(server) - (before[index] ?? NaN));
  const stolen = (stolenTicks() - stolenBefore) / seconds;
  await Promise.race([Promise.all(playing), sleep(2_000)]);

  delays.sort((a, b) => a - b);
  const at = (share: number) => delays[Math.floor(share * delays.length)] ?? NaN;
  return {
    offered: actors.length * perSecond,
    made: delays.length / seconds,
    median: at(0.5),
    slowest: at(0.99),
    cpu: ticks.map((used) => (used * 1e4) / delays.length),
    stolen,
  };
}

export async function measure(subject: Subject): Promise<Figures> {
  const { start, crowd } = subject;
  const folder = mkdtempSync(join(tmpdir(), 'flipdeck-'));
  const servers = await start(folder);
  const peaks = servers.map(peakMegabytesOf);
  try {
    const actors = await crowd(servers[0].port);
    const figures = await load(actors, subject, servers);
    const memory = peaks.map((peak) => peak());
    for (const actor of actors) actor.close();
    return { ...figures, memory };
  } finally {
    for (const server of servers) await server.stop();
    rmSync(folder, { recursive: true });
  }
}
