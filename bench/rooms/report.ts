import pLimit from 'p-limit';
import { hasRedis, launch } from '../../scripts/processes.js';
import { installPeers } from '../build.js';
import { figure, section, table } from '../markdown.js';
import { RACES } from '../races/report.js';
import { measure, redis, sqlite, type Actor, type Start, type Subject } from './measure.js';
import { memoryPair, relayedPair, tablePair } from './pair.js';

type PairOf = (port: number, room: number) => Promise<Actor>;

const program =
  (...args: string[]): Start =>
  async () => [await launch(process.execPath, args, /listening/)];

const relay = program('--import', 'tsx', 'bench/rooms/relay.ts');
const colyseus = program('bench/rooms/colyseus/server.js');

/** Its client is installed only for the benchmark. */
const colyseusPair: PairOf = async (...args) =>
  (await import('./colyseus/pair.js')).colyseusPair(...args);

function rooms(name: string, start: Start, pairOf: PairOf, count = 1_000, perSecond = 1): Subject {
  const limit = pLimit(20);
  return {
    name: `${name}, ${figure(count)} rooms`,
    start,
    crowd: (port) =>
      Promise.all(Array.from({ length: count }, (_, room) => limit(pairOf, port, room))),
    perSecond,
  };
}

/** The first is what the others' CPU is compared with. */
export const SUBJECTS: Subject[] = [
  rooms('Colyseus 0.16', colyseus, colyseusPair),
  rooms('Bare `ws` relay', relay, relayedPair),
  rooms('Memory, SQLite', sqlite, memoryPair),
  rooms('Memory, Redis', redis, memoryPair),
  rooms('Table, SQLite', sqlite, tablePair),
  rooms('Table, Redis', redis, tablePair),
  rooms('Memory, SQLite', sqlite, memoryPair, 2_000, 2),
  ...RACES,
];

const HEAD = [
  'Server',
  'Actions a second, offered',
  'Made',
  'CPU an action, µs',
  "Times Colyseus's",
  'Median, ms',
  '99th percentile, ms',
  'Peak memory, MB',
  'Stolen, % of a core',
];

const each = (figures: readonly number[]) => figures.map((one) => figure(one)).join(' + ');

export async function roomsSection(subjects = SUBJECTS): Promise<string> {
  installPeers();
  const rows = [];
  let peer: number | undefined;
  for (const subject of subjects) {
    if (subject.start === redis && !hasRedis()) {
      rows.push([subject.name, 'Not measured: there is no redis-server']);
      continue;
    }
    console.error(`Server: ${subject.name}`);
    const { offered, made, cpu, median, slowest, memory, stolen } = await measure(subject);
    const total = cpu.reduce((sum, one) => sum + one);
    peer ??= total;
    rows.push([
      subject.name,
      figure(offered),
      figure(made),
      each(cpu),
      figure(total / peer, 2),
      figure(median, 1),
      figure(slowest, 1),
      each(memory),
      figure(stolen),
    ]);
  }
  return section('The server', table(HEAD, rows), 'After a + comes what Redis itself takes.');
}
