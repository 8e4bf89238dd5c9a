import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchFlipdeck } from '../../scripts/processes.js';
import { PLAY_BUTTON } from '../app/day.js';
import type { Lab } from '../lab.js';
import { figure, section, table } from '../markdown.js';
import { CPU_SLOWDOWN, MEGABITS, ROUND_TRIP, type Phone } from '../phone.js';
import { median } from '../sampling.js';
import { handIn, publish } from './hand-ins.js';

const PUPILS = 300;
const GRID = ['flipdeck-app', 'class-screen', 'class-report', 'class-grid', 'tbody tr'];
const HOME = { path: PLAY_BUTTON, cards: 1 };

/** From the change of address until the grid is painted, in an app that has its code and the token. */
async function timeReport(phone: Phone, home: string, code: string, owner: string) {
  const { page } = phone;
  await phone.atFullSpeed(async () => {
    await page.goto(`${home}#/report/${code}?owner=${owner}`);
    await page.getByText(`${PUPILS} handed in`).waitFor();
    await page.goto(`${home}#/`);
    await page.reload();
    // The server's screen has the report's code, and runs none of it.
    await page.goto(`${home}#/server`);
    await page.getByLabel('Key').waitFor();
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, {
      timeout: 120_000,
    });
  });
  await phone.slowNetwork();
  await phone.settle();
  return page.evaluate(
    async ([code, path]) => {
      const start = performance.now();
      location.hash = `/class/${code}`;
      return (await probe.shown(path)) - start;
    },
    [code, GRID] as const,
  );
}

export async function reportSection({ withPhone }: Lab, runs: number): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'flipdeck-bench-'));
  const server = await launchFlipdeck(['--data', folder]);
  try {
    const homework = await publish(server);
    const { code, owner } = homework;
    for (let pupil = 0; pupil < PUPILS; pupil++) await handIn(homework, pupil);
    const home = `http://127.0.0.1:${server.port}/`;
    const times: number[] = [];
    while (times.length < runs)
      times.push(await withPhone(HOME, (phone) => timeReport(phone, home, code, owner)));
    return section(
      'The report',
      `From the tap until the first rows are painted, with the CPU slowed ${CPU_SLOWDOWN} times, ${MEGABITS} Mbit/s and a round trip of ${ROUND_TRIP} ms. The target is 1,000 ms.`,
      table(
        ['Report', 'Median, ms', 'Slowest, ms'],
        [[`${PUPILS} pupils by 100 words`, figure(median(times)), figure(Math.max(...times))]],
      ),
    );
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}
