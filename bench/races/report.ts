import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { shuffle } from '../../src/deck/pile.js';
import { MAX_PUPILS } from '../../src/rules/race/limits.js';
import { figure, section, table } from '../markdown.js';
import { redis, sqlite, type Start, type Subject } from '../rooms/measure.js';
import { joinRace, openRace, racingClass } from './class.js';

/** Pupils who get ready at a time. */
const AT_A_TIME = 2_000;

function races(store: string, start: Start, count: number, size: number): Subject {
  const limit = pLimit(Math.ceil(AT_A_TIME / size));
  const classes = (port: number) =>
    Promise.all(Array.from({ length: count }, (_, race) => limit(racingClass, port, race, size)));
  return {
    name: `Race, ${store}, ${figure(count)} classes of ${size}`,
    start,
    // A class's flips are spread over time, or its projector would hear of them all at once.
    crowd: async (port) => shuffle((await classes(port)).flat(), Math.random),
    perSecond: 0.5,
  };
}

export const RACES: Subject[] = [
  races('SQLite', sqlite, 67, 30),
  races('SQLite', sqlite, 4, MAX_PUPILS),
  races('Redis', redis, 67, 30),
  { ...races('SQLite', sqlite, 334, 30), seconds: 60 },
];

/** From the first pupil's connection until the projector shows them all. */
export async function joiningSection(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'flipdeck-'));
  const [server] = await sqlite(folder);
  try {
    const host = await openRace(server.port, 0);
    const start = performance.now();
    const pupils = await joinRace(server.port, 0, MAX_PUPILS);
    await host.until(({ players }) => players.length === MAX_PUPILS);
    const row = [`${MAX_PUPILS}, from one address`, figure((performance.now() - start) / 1000, 1)];
    for (const { socket } of [host, ...pupils]) socket.terminate();
    return section('Joining a race', table(['Pupils at once', 'All are in after, s'], [row]));
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}
