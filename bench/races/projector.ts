import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { launchFlipdeck } from '../../scripts/processes.js';
import { MAX_PUPILS } from '../../src/rules/race/limits.js';
import type { Lab } from '../lab.js';
import { figure, section, table } from '../markdown.js';
import type { Actor } from '../rooms/measure.js';
import { median } from '../sampling.js';
import { actorOf, CARDS, joinRace } from './class.js';

const SCREEN = { width: 1920, height: 1080 };
const TARGET = 55;
/** Milliseconds in which the class joins, for which it races, and between one pupil's flips. */
const [JOINING, RACING, PACE] = [5_000, 10_000, 2_000];
const CELEBRATING = 3_000;
/** The class is served in so many groups, one after another. */
const GROUPS = 50;

/** Runs in the page, and gives the milliseconds that each frame took. */
async function timeFrames(duration: number) {
  const frames: number[] = [];
  const start = await new Promise(requestAnimationFrame);
  for (let last = start; last - start < duration;) {
    const now = await new Promise(requestAnimationFrame);
    frames.push(now - last);
    last = now;
  }
  return frames;
}

async function framesWhile(page: Page, duration: number, work: () => Promise<unknown>) {
  const [frames] = await Promise.all([page.evaluate(timeFrames, duration), work()]);
  const total = frames.reduce((sum, time) => sum + time, 0);
  return { rate: (1000 * frames.length) / total, longest: Math.max(...frames) };
}

async function flipOn(actors: readonly Actor[]) {
  const flips = [];
  for (let turn = 0; turn < (GROUPS * RACING) / PACE; turn++) {
    const group = actors.filter((_, place) => place % GROUPS === turn % GROUPS);
    flips.push(...group.flatMap((actor) => actor.act() ?? []));
    await sleep(PACE / GROUPS);
  }
  await Promise.all(flips);
}

async function timeRace({ site }: Lab, page: Page, port: number, race: number) {
  await page.goto(
    site.addPage(
      `race-${race}`,
      `<script type="module" src="http://127.0.0.1:${port}/embed/memory-race.js"></script>`,
      `<memory-race room="ws://127.0.0.1:${port}/races/race-${race}" src="race.json" pairs="8" time-limit="600"></memory-race>`,
    ),
  );
  await page.waitForFunction(() => document.querySelector('memory-race')?.view.total);
  const joining: ReturnType<typeof joinRace>[] = [];
  const lobby = await framesWhile(page, JOINING, async () => {
    while (joining.length < GROUPS) {
      joining.push(joinRace(port, race, MAX_PUPILS / GROUPS));
      await sleep(JOINING / GROUPS);
    }
  });
  const pupils = (await Promise.all(joining)).flat();
  await page.getByRole('button', { name: 'Start' }).click();
  const actors = await Promise.all(pupils.map((pupil, place) => actorOf(pupil, place)));
  await page.locator('[part=leader]').first().waitFor();
  const round = await framesWhile(page, RACING, () => flipOn(actors));
  const podium = await framesWhile(page, CELEBRATING, () =>
    page.evaluate(() => document.querySelector('memory-race')?.end()),
  );
  for (const actor of actors) actor.close();
  return { lobby, round, podium };
}

/** The host's screen with a full race, whose pupils and server share its machine. */
export async function projectorSection(lab: Lab, runs: number): Promise<string> {
  lab.site.add('/race.json', JSON.stringify({ cards: CARDS }));
  const folder = mkdtempSync(join(tmpdir(), 'flipdeck-bench-'));
  const server = await launchFlipdeck(['--data', folder]);
  const page = await lab.browser.newPage({ viewport: SCREEN });
  try {
    const samples: Awaited<ReturnType<typeof timeRace>>[] = [];
    while (samples.length < runs)
      samples.push(await timeRace(lab, page, server.port, samples.length));
    const row = (name: string, scene: keyof (typeof samples)[number]) => {
      const rate = median(samples.map((sample) => sample[scene].rate));
      const longest = median(samples.map((sample) => sample[scene].longest));
      return [name, `${figure(rate, 1)}: ${rate >= TARGET ? 'met' : 'missed'}`, figure(longest)];
    };
    return section(
      'The projector',
      `${MAX_PUPILS} pupils, at ${SCREEN.width} x ${SCREEN.height} and the CPU's full speed. The target is ${TARGET} frames a second.`,
      table(
        ['Scene', 'Frames a second', 'Longest frame, ms'],
        [
          row(`The lobby, as all join in ${JOINING / 1000} seconds`, 'lobby'),
          row(`The race, at a flip every ${PACE / 1000} seconds each`, 'round'),
          row('The podium, with its confetti', 'podium'),
        ],
      ),
    );
  } finally {
    await page.close();
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}
