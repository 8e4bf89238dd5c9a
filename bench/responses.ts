import { setTimeout as sleep } from 'node:timers/promises';
import { bareGrid } from './games.js';
import type { Lab } from './lab.js';
import type { Phone } from './phone.js';
import type { Spot } from './probe/probe.js';
import { FRAME } from './targets.js';

export const TAPS = [14, 31, 50, 77, 92, 129];
const DRAG_STEPS = 90;

/** The response to a tap on each of these pieces, which either shrink under the finger or turn. */
export async function responses(
  phone: Phone,
  taps: readonly number[],
  shrinks: boolean,
  between = () => phone.settle(),
): Promise<number[]> {
  const spots = await phone.page.evaluate(() => probe.inView());
  const times = [];
  for (const spot of taps.map((index) => spots[index % spots.length] as Spot)) {
    await phone.page.evaluate(
      ([index, isPress]) => (isPress ? probe.expectPress(index) : probe.expectTap(index)),
      [spot.index, shrinks] as const,
    );
    await phone.tap(spot);
    times.push((await phone.page.evaluate((index) => probe.tapped(index), spot.index)).response);
    await between();
  }
  return times;
}

/** The same for a bare grid of this many cards. */
export function floorResponses({ site, withPhone }: Lab, cards: number): Promise<number[]> {
  const url = site.addPage(`floor-${cards}`, bareGrid.head, bareGrid.body(cards));
  return withPhone({ path: bareGrid.path, cards }, async (phone) => {
    await phone.page.goto(url);
    await phone.page.evaluate(() => probe.playable);
    await phone.settle();
    return responses(phone, TAPS, false);
  });
}

/** The time between frames while a finger takes a piece across the board and back. */
export async function dragFrames(phone: Phone, start: { x: number; y: number }): Promise<number[]> {
  await phone.touch('touchStart', start);
  const frames = phone.page.evaluate(() => probe.framesUntilRelease());
  const moves = [];
  for (let step = 1; step <= DRAG_STEPS; step++) {
    const far = 200 * Math.sin((Math.PI * step) / DRAG_STEPS);
    moves.push(phone.touch('touchMove', { x: start.x + far + 40, y: start.y + far }));
    await sleep(FRAME);
  }
  await Promise.all(moves);
  await phone.touch('touchEnd');
  return frames;
}

export const frameRate = (frames: readonly number[]): number =>
  (1000 * frames.length) / frames.reduce((sum, time) => sum + time);
