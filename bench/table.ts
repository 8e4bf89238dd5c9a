import { setTimeout as sleep } from 'node:timers/promises';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { launchFlipdeck } from '../scripts/processes.js';
import type { Lab } from './lab.js';
import { figure, section, table } from './markdown.js';
import { drawPhoto } from './own/inputs.js';
import { CPU_SLOWDOWN, type Phone } from './phone.js';
import { dragFrames, floorResponses, frameRate, responses } from './responses.js';
import { interleave, median } from './sampling.js';
import { FRAME } from './targets.js';

const CARDS = 60;
const ON_FIELD = 40;
const LEAST_RATE = 55;
/** The near deck. Each tap on it draws a card. */
const DECK = { path: ['card-table', 'table-board', '.near .deck', 'table-card'], cards: 1 };
const DRAWS = [0, 0, 0, 0, 0, 0];
/** Milliseconds in which a drawn card has landed. The bare grid, too, is tapped only at rest. */
const LANDED = 600;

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

async function fillField(page: Page) {
  await page.locator('.near .deck').waitFor();
  await page.evaluate(async (cards) => {
    const game = document.querySelector('card-table') as HTMLElementTagNameMap['card-table'];
    while (game.view.you.field.filter(Boolean).length < cards) {
      await new Promise((resolve) => {
        game.addEventListener('table-change', resolve, { once: true });
        game.move({ zone: 'deck' }, { zone: 'field' });
      });
    }
  }, ON_FIELD);
}

/** Runs in the page. From the end of the next tap until the frame that shows its outcome is painted. */
async function timeTap() {
  const { timeStamp } = await new Promise<Event>((resolve) =>
    addEventListener('pointerup', resolve, { once: true }),
  );
  return (await probe.nextPaint()) - timeStamp;
}

async function centreOf(page: Page, slot: number) {
  const box = await page.locator('.near .spot.field').nth(slot).boundingBox();
  if (!box) throw new Error(`The field has no slot ${slot}`);
  return { index: slot, x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function timeSelections(phone: Phone) {
  const { page } = phone;
  const times = [];
  for (const slot of [3, 12, 21, 30, 39]) {
    const time = page.evaluate(timeTap);
    await phone.tap(await centreOf(page, slot));
    times.push(await time);
    await page.getByRole('button', { name: 'Cancel' }).press('Enter');
    await phone.settle();
  }
  return times;
}

async function timeTable(phone: Phone, url: string, opponent?: Page) {
  const { page } = phone;
  await page.goto(url);
  await page.evaluate(() => probe.playable);
  await fillField(page);
  if (opponent) await fillField(opponent);
  // The pictures load ahead.
  await sleep(1_500);
  const taps = await responses(phone, DRAWS, true, () => sleep(LANDED));
  const hastyTaps = await responses(phone, DRAWS, true);
  const [plays, draws] = [[] as number[], [] as number[]];
  for (let index = 0; index < 5; index++) {
    plays.push(await page.evaluate(timeAction, ['play', index] as const));
    draws.push(await page.evaluate(timeAction, ['draw', 0] as const));
  }
  const selections = await timeSelections(phone);
  const frames = await dragFrames(phone, await centreOf(page, 0));
  await phone.settle();
  const search = await page.evaluate(timeAction, ['search', 0] as const);
  return { taps, hastyTaps, plays, draws, selections, frames, search };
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
    return timeTable(phone, url, painter);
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
      `Decks of ${CARDS} pictures and ${ON_FIELD} cards on each field, with the CPU slowed ${CPU_SLOWDOWN} times and no network throttle.`,
      table(
        ['Milliseconds', 'Alone', 'In a room'],
        [
          row(
            `A card's response, against the bare grid's ${figure(floor)}`,
            ({ taps }) => taps,
            (time) => (time <= floor + FRAME ? ': met' : ': missed'),
          ),
          row('The same while the last card still flies', ({ hastyTaps }) => hastyTaps),
          row('A selected card, from the end of the tap', ({ selections }) => selections),
          row('A draw, until its first frame', ({ draws }) => draws),
          row('A move to the field', ({ plays }) => plays),
          row('A search of the deck', ({ search }) => search),
          row(
            'Frames a second while dragging',
            ({ frames }) => frameRate(frames),
            (rate) => (rate >= LEAST_RATE ? ': met' : ': missed'),
          ),
          row('The longest of those frames', ({ frames }) => Math.max(...frames)),
        ],
      ),
    );
  } finally {
    await painter.close();
    await server.stop();
    rmSync(data, { recursive: true });
  }
}
