import type { Lab } from './lab.js';
import { figure, section, table } from './markdown.js';
import { drawPhoto } from './own/inputs.js';
import { CPU_SLOWDOWN, type Phone } from './phone.js';
import type { Spot } from './probe/probe.js';
import { dragFrames, floorResponses, frameRate, responses, TAPS } from './responses.js';
import { interleave, median } from './sampling.js';
import { FRAME } from './targets.js';

const TILES = 144;
const PATH = ['picture-puzzle', 'puzzle-board', 'puzzle-tile', '[part=tile]'];

/** Runs in the page. From `move()` until the swap's first frame is painted. */
async function swapTimes() {
  const game = document.querySelector('picture-puzzle') as HTMLElementTagNameMap['picture-puzzle'];
  const times = [];
  for (let from = 0; from < 7; from++) {
    await new Promise((resolve) => setTimeout(resolve, 300));
    const start = performance.now();
    game.move(from, 100 + from);
    times.push((await probe.nextPaint()) - start);
  }
  return times;
}

/** Runs in the page. */
async function slowestHint() {
  const game = document.querySelector('picture-puzzle') as HTMLElementTagNameMap['picture-puzzle'];
  game.mode = 'slide';
  await game.updateComplete;
  await game.hint();
  let slowest = 0;
  for (let count = 0; count < 300; count++) {
    game.move(game.view.hint?.from ?? 0);
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    await game.hint();
    slowest = Math.max(slowest, performance.now() - start);
  }
  return slowest;
}

async function timePuzzle(phone: Phone, url: string) {
  const { page } = phone;
  await page.goto(url);
  const playable = await page.evaluate(() => probe.playable);
  await phone.settle();
  const taps = await responses(phone, TAPS, true);
  const [tile] = (await page.evaluate(() => probe.inView())).slice(13) as [Spot];
  const frames = await dragFrames(phone, tile);
  const swaps = await page.evaluate(swapTimes);
  return { playable, taps, frames, swaps, hint: await page.evaluate(slowestHint) };
}

/** Tracing slows the page, so this takes a visit of its own. */
async function countDecodes({ browser }: Lab, phone: Phone, url: string) {
  const { page } = phone;
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await page.goto(url);
  await page.evaluate(() => probe.playable);
  await responses(phone, TAPS, true);
  await page.setViewportSize({ width: 844, height: 390 });
  await phone.settle();
  const trace = (await browser.stopTracing()).toString();
  return trace.split('"name":"Decode Image"').length - 1;
}

/** A 12 x 12 puzzle of a 12-megapixel photo, beside a bare grid of as many cards. */
export async function puzzleSection(lab: Lab, runs: number): Promise<string> {
  const { site, withPhone } = lab;
  const photo = await withPhone({ path: [], cards: 0 }, ({ page }) => page.evaluate(drawPhoto, {}));
  site.add('/photo.jpg', Buffer.from(photo, 'base64'));
  const head = '<script type="module" src="/flipdeck/picture-puzzle.js"></script>';
  const puzzle = site.addPage(
    'puzzle',
    head,
    '<picture-puzzle src="photo.jpg" rows="12"></picture-puzzle>',
  );

  const [{ samples } = { samples: [] }] = await interleave(
    'Puzzle',
    runs,
    [puzzle],
    async (url) => ({
      floor: await floorResponses(lab, TILES),
      ...(await withPhone({ path: PATH, cards: TILES }, (phone) => timePuzzle(phone, url))),
      decodes: await withPhone({ path: PATH, cards: TILES }, (phone) =>
        countDecodes(lab, phone, url),
      ),
    }),
  );
  const of = (measure: (sample: (typeof samples)[number]) => number | number[]) =>
    median(samples.flatMap(measure));
  const [response, floor] = [of(({ taps }) => taps), of(({ floor }) => floor)];
  const rate = of(({ frames }) => frameRate(frames));
  return section(
    'Picture puzzle',
    `A 12-megapixel photo on a 12 x 12 board, with the CPU slowed ${CPU_SLOWDOWN} times and no network throttle.`,
    table(
      ['Measure', 'Result'],
      [
        [
          "A tile's response, ms",
          `${figure(response)}, against the bare grid's ${figure(floor)}: ${response <= floor + FRAME ? 'met' : 'missed'}`,
        ],
        ['A swap, until its first frame, ms', figure(of(({ swaps }) => swaps))],
        ['Frames a second while dragging', figure(rate, 1)],
        ['The longest of those frames, ms', figure(of(({ frames }) => Math.max(...frames)))],
        [
          'Decodes through loading, play and a turn of the phone',
          figure(of(({ decodes }) => decodes)),
        ],
        ['From navigation to a painted board, ms', figure(of(({ playable }) => playable))],
        ['The slowest of 300 hints in a slide puzzle, ms', figure(of(({ hint }) => hint))],
      ],
    ),
  );
}
