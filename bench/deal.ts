import { flipdeck } from './games.js';
import type { Lab } from './lab.js';
import { figure, section, table } from './markdown.js';
import { CPU_SLOWDOWN } from './phone.js';
import { interleave, median } from './sampling.js';
import { wordDeck } from './words.js';

const BOARDS = [16, 48, 200];
/** Milliseconds from the first card's flight to the last one's landing. */
const DEAL = 560;

/** Runs in the page. The deck is ready before the clock starts. */
async function deal({ json, pairs, length }: { json: string; pairs: number; length: number }) {
  const game = document.createElement('memory-game');
  const deck = JSON.parse(json) as typeof game.deck;
  const start = performance.now();
  document.body.append(Object.assign(game, { deck, pairs }));
  const painted = await probe.playable;

  let frames = 0;
  while (performance.now() < painted + length) {
    await new Promise(requestAnimationFrame);
    frames++;
  }
  return { start: painted - start, rate: (1000 * frames) / (performance.now() - painted) };
}

/** How soon a board of words is painted, and how smoothly it is then dealt. */
export async function dealSection({ site, withPhone }: Lab, runs: number): Promise<string> {
  const url = site.addPage('deal', flipdeck.head);
  const series = await interleave('Deal', runs, BOARDS, (cards) =>
    withPhone({ path: flipdeck.path, cards }, async (phone) => {
      await phone.page.goto(url);
      await phone.settle();
      const pairs = cards / 2;
      return phone.page.evaluate(deal, {
        json: JSON.stringify(wordDeck(pairs)),
        pairs,
        length: DEAL,
      });
    }),
  );
  return section(
    'The deal',
    `A new element with a deck of words, with the CPU slowed ${CPU_SLOWDOWN} times.`,
    table(
      ['Cards', 'Board painted, ms', 'Frames a second through the deal'],
      series.map(({ subject, samples }) => [
        figure(subject),
        figure(median(samples.map(({ start }) => start))),
        figure(median(samples.map(({ rate }) => rate))),
      ]),
    ),
  );
}
