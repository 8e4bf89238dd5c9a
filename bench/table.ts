import { setTimeout as sleep } from 'node:timers/promises';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchFlipdeck } from '../scripts/processes.js';
import type { Lab } from './lab.js';
import { figure, section, table } from './markdown.js';
import { drawPhoto } from './own/inputs.js';
import { CPU_SLOWDOWN, type Phone } from './phone.js';
import { floorResponses, responses } from './responses.js';
import { interleave, median } from './sampling.js';
import { FRAME } from './targets.js';

const CARDS = 60;
/** The near deck. Each tap on it draws a card. */
const DECK = { path: ['card-table', 'table-board', '.near .deck', 'table-card'], cards: 1 };
const DRAWS = [0, 0, 0, 0, 0, 0];

/** Runs in the page. From a call until the frame that shows its outcome is painted. */
async function timeAction([action, index]: readonly ['play' | 'draw' | 'search', number]) {
  const game = document.querySelector('card-table') as HTMLElementTagNameMap['card-table'];
  await new Promise((resolve) => setTimeout(resolve, 300));
  const start = performance.now();
  await new Promise((resolve) => {
    game.addEventListener('table-change', resolve, { once: true });
    if (action === 'play') game.move({ zone: 'hand', index }, { zone: 'field' });
    else game[action]();
  });
  return (await probe.nextPaint()) - start;
}

async function timeTable(phone: Phone, url: string) {
  const { page } = phone;
  await page.goto(url);
  await page.evaluate(() => probe.playable);
  // The pictures load ahead.
  await sleep(1_500);
  const taps = await responses(phone, DRAWS, true);
  const [plays, draws] = [[] as number[], [] as number[]];
  for (let index = 0; index < 5; index++) {
    plays.push(await page.evaluate(timeAction, ['play', index] as const));
    draws.push(await page.evaluate(timeAction, ['draw', 0] as const));
  }
  return { taps, plays, draws, search: await page.evaluate(timeAction, ['search', 0] as const) };
}

/** A table for one and a table in a room, each with decks of 60 pictures, beside a bare grid. */
export async function tableSection(lab: Lab, runs: number): Promise<string> {
  const { site, withPhone, browser } = lab;
  const painter = await browser.newPage();
  const cards = [];
  for (let number = 0; number < CARDS; number++) {
    const picture = await painter.evaluate(drawPhoto, { number, width: 840 });
    cards.push({
      face: { image: site.add(`/card-${number}.jpg`, Buffer.from(picture, 'base64')) },
    });
  }
  site.add('/cards.json', JSON.stringify({ cards }));
  const pageOf = (name: string, room = '') =>
    site.addPage(
      name,
      '<script type="module" src="/flipdeck/card-table.js"></script>',
      `<card-table src="cards.json" room="${room}"></card-table>`,
    );

  const data = mkdtempSync(join(tmpdir(), 'flipdeck-'));
  const server = await launchFlipdeck(['--data', data]);
  let rooms = 0;
  async function inRoom(phone: Phone) {
    const name = `duel-${rooms++}`;
    const url = pageOf(name, `ws://127.0.0.1:${server.port}/rooms/${name}`);
    await painter.goto(url);
    return timeTable(phone, url);
  }

  try {
    const [{ samples } = { samples: [] }] = await interleave('Table', runs, [0], async () => ({
      floor: await floorResponses(lab, CARDS),
      alone: await withPhone(DECK, (phone) => timeTable(phone, pageOf('table'))),
      room: await withPhone(DECK, inRoom),
    }));
    const floor = median(samples.flatMap(({ floor }) => floor));
    type Times = (typeof samples)[number]['alone'];
    const row = (
      name: string,
      measure: (times: Times) => number | number[],
      note?: (time: number) => string,
    ) => [
      name,
      ...(['alone', 'room'] as const).map((way) => {
        const time = median(samples.flatMap((sample) => measure(sample[way])));
        return figure(time) + (note?.(time) ?? '');
      }),
    ];
    return section(
      'Card table',
      `Decks of ${CARDS} pictures, with the CPU slowed ${CPU_SLOWDOWN} times and no network throttle.`,
      table(
        ['Milliseconds', 'Alone', 'In a room'],
        [
          row(
            `A card's response, against the bare grid's ${figure(floor)}`,
            ({ taps }) => taps,
            (time) => (time <= floor + FRAME ? ': met' : ': missed'),
          ),
          row('A draw, until its first frame', ({ draws }) => draws),
          row('A move to the field', ({ plays }) => plays),
          row('A search of the deck', ({ search }) => search),
        ],
      ),
    );
  } finally {
    await painter.close();
    await server.stop();
    rmSync(data, { recursive: true });
  }
}
