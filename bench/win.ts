import type { MemoryGame } from '../components/memory/game.js';
import { flipdeck } from './games.js';
import type { Lab } from './lab.js';
import { figure, section, table } from './markdown.js';
import { CPU_SLOWDOWN } from './phone.js';
import { interleave, median } from './sampling.js';

const BOARDS = [16, 200];
const TARGET = 55;
/** Milliseconds from the last pair until the last piece of confetti has fallen. */
const WIN = 3400;

/** Runs in the page. It finds every pair but one, and returns the places of that. */
async function nearlyWin(game: MemoryGame) {
  const copy = document.createElement('memory-game');
  Object.assign(copy, { seed: game.seed, pairs: game.pairs, preview: 9 }).start();
  const faces = copy.view.cards.map(({ face }) => face?.text);
  const [last = [], ...others] = [...new Set(faces)].map((face) => [
    faces.indexOf(face),
    faces.lastIndexOf(face),
  ]);
  for (const index of others.flat()) game.flip(index);
  await customElements.whenDefined('memory-result');
  return last;
}

/** Runs in the page. */
async function win(game: MemoryGame, { last, length }: { last: number[]; length: number }) {
  const start = performance.now();
  for (const index of last) game.flip(index);
  if (game.view.phase !== 'won') throw new Error('The game was not won');
  let [frames, longest, before] = [0, 0, start];
  while (before < start + length) {
    await new Promise(requestAnimationFrame);
    longest = Math.max(longest, performance.now() - before);
    before = performance.now();
    frames++;
  }
  return { rate: (1000 * frames) / (before - start), longest };
}

/** How smoothly the last pair turns, the result appears and the confetti falls. */
export async function winSection({ site, withPhone }: Lab, runs: number): Promise<string> {
  const series = await interleave('Win', runs, BOARDS, (cards) =>
    withPhone({ path: flipdeck.path, cards }, async (phone) => {
      const { page } = phone;
      await page.goto(site.addPage(`win-${cards}`, flipdeck.head, flipdeck.body(cards)));
      await page.evaluate(() => probe.playable);
      const last = await phone.atFullSpeed(() => page.$eval('memory-game', nearlyWin));
      // The other pairs come to rest first.
      await page.waitForTimeout(1500);
      return page.$eval('memory-game', win, { last, length: WIN });
    }),
  );
  return section(
    'The win',
    `From the last pair to the end of the confetti, with the CPU slowed ${CPU_SLOWDOWN} times.`,
    table(
      ['Cards', 'Frames a second', `${TARGET} or more`, 'Longest frame, ms'],
      series.map(({ subject, samples }) => {
        const rate = median(samples.map((sample) => sample.rate));
        const longest = median(samples.map((sample) => sample.longest));
        return [figure(subject), figure(rate), rate >= TARGET ? 'yes' : 'no', figure(longest)];
      }),
    ),
  );
}
