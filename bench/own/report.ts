import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { launchFlipdeck } from '../../scripts/processes.js';
import { MAX_ROOM_CARDS } from '../../src/deck/room-limits.js';
import { keyOf } from '../homework/hand-ins.js';
import { EXPORTS } from '../exports.js';
import { figure, section, table } from '../markdown.js';
import { VIEWPORT } from '../phone.js';
import { interleave, median } from '../sampling.js';
import { wordList } from '../words.js';
import { Author, WATCH } from './author.js';
import { LISTS, makePhotos } from './inputs.js';
import { LARGE_NOTES, makeLargePackage, PACKAGES } from './packages.js';

/** One short of the limit, so that the editor can still insert a pair. */
const ROWS = [100, 1_000, 9_999];
const PHOTOS = [10, 100];
const MOST_LONG_RUNS = 3;

type WithAuthor = <Result>(job: (author: Author) => Promise<Result>) => Promise<Result>;

async function listsTable(withAuthor: WithAuthor, runs: number) {
  const forms = { ...LISTS, ...PACKAGES };
  const subjects = Object.entries(forms).flatMap(([name, make]) =>
    ROWS.map((rows) => ({ name, rows, input: make(rows) })),
  );
  const series = await interleave('Lists', runs, subjects, ({ input, rows }) =>
    withAuthor((author) => author.bringIn(input, rows)),
  );
  const row = (name: string) => [
    name,
    ...series
      .filter(({ subject }) => subject.name === name)
      .map(({ samples }) => figure(median(samples.map(({ time }) => time)))),
  ];
  return table(
    ['Import, ms', ...ROWS.map((rows) => `${figure(rows)} rows`)],
    Object.keys(forms).map(row),
  );
}

async function largePackageTable(withAuthor: WithAuthor, runs: number, path: string) {
  const [series] = await interleave('Anki', runs, [path], () =>
    withAuthor((author) => author.bringIn([path], LARGE_NOTES)),
  );
  const samples = series?.samples ?? [];
  const megabytes = (await stat(path)).size / 1e6;
  return table(
    ['Anki package', 'Import, ms', 'Longest stall in any run, ms'],
    [
      [
        `${figure(megabytes)} MB: ${figure(LARGE_NOTES)} notes, each with a picture and a sound`,
        figure(median(samples.map(({ time }) => time))),
        figure(Math.max(...samples.map(({ stall }) => stall))),
      ],
    ],
  );
}

/** Takes one deck from its import to each export. */
async function journey(author: Author, input: string | string[], pairs: number) {
  const { time, stall } = await author.bringIn(input, pairs);
  const steps: Record<string, number> = {
    'Import, ms': time,
    'Its longest stall, ms': stall,
    'Most pictures decoded at once': await author.mostDecoded(),
    'Save and open the editor, ms': (await author.saveAndEdit()).time,
  };
  const keys = await author.type();
  steps['A key in the editor, median ms'] = median(keys);
  steps['The slowest key, ms'] = Math.max(...keys);
  steps['Open Hand out, ms'] = (await author.handOut()).time;
  for (const [button, way] of Object.entries(EXPORTS)) {
    // Photos have no CSV.
    if (button === 'CSV' && typeof input !== 'string') continue;
    for (const name of way) await author.page.getByRole('button', { name, exact: true }).click();
    const saving = await author.save(button);
    steps[`${button}, ms`] = saving.time;
    steps[`${button}, longest stall, ms`] = saving.stall;
  }
  if (pairs <= MAX_ROOM_CARDS) steps['Publish, ms'] = (await author.publish()).time;
  return steps;
}

async function journeysTable(withAuthor: WithAuthor, runs: number, photos: string[]) {
  const subjects = [
    ...ROWS.map((pairs) => ({
      name: `${figure(pairs)} rows`,
      pairs,
      input: wordList(pairs, '\t'),
    })),
    ...PHOTOS.map((pairs) => ({ name: `${pairs} photos`, pairs, input: photos.slice(0, pairs) })),
  ];
  const series = await interleave('Own decks', runs, subjects, ({ input, pairs }) =>
    withAuthor((author) => journey(author, input, pairs)),
  );
  const rows = Object.keys(series[0]?.samples[0] ?? {}).map((step) => [
    step,
    ...series.map(({ samples }) => {
      const values = samples.flatMap((steps) => steps[step] ?? []);
      return values.length ? figure(median(values)) : '';
    }),
  ]);
  return table(['Step', ...subjects.map(({ name }) => name)], rows);
}

/** Times importing, editing, exporting and publishing in the app of `dist/app`, each time in a new profile. */
export async function ownDecksSection(browser: Browser, runs: number): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'flipdeck-bench-'));
  const server = await launchFlipdeck(['--data', join(folder, 'data')]);
  const home = `http://127.0.0.1:${server.port}/`;
  const withAuthor: WithAuthor = async (job) => {
    const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
    await page.addInitScript(WATCH);
    await page.goto(`${home}#/key/${keyOf(server)}`);
    await page.getByText('You can publish homework').waitFor();
    await page.goto(`${home}#/new`);
    return job(new Author(page)).finally(() => page.close());
  };
  try {
    const photos = await withAuthor(({ page }) => makePhotos(page, folder, Math.max(...PHOTOS)));
    const large = await withAuthor(({ page }) => makeLargePackage(page, folder));
    return section(
      'Own decks',
      'In the app, from the action to its painted outcome, with no CPU or network throttle. Photos have 12 megapixels.',
      await listsTable(withAuthor, runs),
      await largePackageTable(withAuthor, Math.min(runs, MOST_LONG_RUNS), large),
      await journeysTable(withAuthor, Math.min(runs, MOST_LONG_RUNS), photos),
    );
  } finally {
    await server.stop();
    await rm(folder, { recursive: true });
  }
}
