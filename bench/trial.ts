import { pairsAmong, tapsOfGame } from './moves.js';
import type { Phone } from './phone.js';
import type { Spot } from './probe/probe.js';
import type { Turn } from './probe/turn.js';
import { countRetries, keepsUp } from './quick-game.js';

const TIMED_PAIRS = 2;

/** Milliseconds in which any game has dealt its cards. */
export const DEALING = 800;

/** What one visit to one game measured. */
export interface Trial {
  readonly cold: number;
  readonly downloads: readonly number[];
  readonly turns: readonly Turn[];
  readonly lost: number;
}

/** Loads a game cold and times a few calm taps, and then loads it anew and plays it fast. */
export async function runTrial(phone: Phone, url: string, faces?: string[]): Promise<Trial> {
  const { page } = phone;

  async function deal() {
    await page.goto(url);
    const playable = await page.evaluate(() => probe.playable);
    // Cards that are still being dealt are not yet where they will lie.
    await page.waitForTimeout(DEALING);
    const spots = await page.evaluate(() => probe.inView());
    const pairs = pairsAmong(spots, faces ?? (await page.evaluate(() => probe.faces())));
    return { playable, pairs };
  }

  await phone.slowNetwork();
  const { playable: cold, pairs } = await deal();
  await phone.settle();
  const turns = await timeTaps(phone, pairs.slice(0, TIMED_PAIRS).flat());
  // Asked late, because a page lists a download only once it has ended.
  const downloads = await page.evaluate(() => probe.downloads());

  const newGame = async () => tapsOfGame((await deal()).pairs);
  // A game that fails at the strict pace has lost a tap, even if it loses none the second time.
  const lost = (await keepsUp(phone, await newGame()))
    ? 0
    : Math.max(1, await countRetries(phone, await newGame()));
  return { cold, downloads, turns, lost };
}

export async function timeTaps(phone: Phone, taps: readonly Spot[]): Promise<Turn[]> {
  const turns: Turn[] = [];
  for (const spot of taps) {
    await phone.page.evaluate((index) => probe.expectTap(index), spot.index);
    await phone.tap(spot);
    turns.push(await phone.page.evaluate((index) => probe.tapped(index), spot.index));
  }
  return turns;
}
