import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, CDPSession, Page } from 'playwright-core';
import type { Board, Spot } from './probe/probe.js';

export const VIEWPORT = { width: 390, height: 844 };
export const CPU_SLOWDOWN = 4;
export const MEGABITS = 1.6;
export const ROUND_TRIP = 150;
/** How long a finger stays down, in milliseconds. */
export const HOLD = 80;

/** Long enough for the work that follows a load to end. */
const SETTLE = 200;

/** A slow phone with an empty cache, whose every page has the probe. */
export class Phone {
  constructor(
    readonly page: Page,
    private readonly cdp: CDPSession,
  ) {}

  async slowNetwork(): Promise<void> {
    const bytesPerSecond = (MEGABITS * 1e6) / 8;
    await this.cdp.send('Network.enable');
    await this.cdp.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: ROUND_TRIP,
      downloadThroughput: bytesPerSecond,
      uploadThroughput: bytesPerSecond,
    });
  }

  /** For work that only prepares a measurement. */
  async atFullSpeed<Result>(job: () => Promise<Result>): Promise<Result> {
    await this.cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    const result = await job();
    await this.cdp.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    return result;
  }

  settle(): Promise<void> {
    return sleep(SETTLE);
  }

  async touch(
    type: 'touchStart' | 'touchMove' | 'touchEnd',
    at?: Omit<Spot, 'index'>,
  ): Promise<void> {
    await this.cdp.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: at ? [{ x: at.x, y: at.y }] : [],
    });
  }

  async tap(spot: Spot): Promise<void> {
    // A finger lifts on time, whether or not the page has answered its coming down.
    await Promise.all([
      this.touch('touchStart', spot),
      sleep(HOLD).then(() => this.touch('touchEnd')),
    ]);
  }
}

/** Lends a new phone, whose probe watches for this board, for the length of one job. */
export type WithPhone = <Result>(
  board: Board,
  job: (phone: Phone) => Promise<Result>,
) => Promise<Result>;

export function phonesOf(browser: Browser, probeScript: string): WithPhone {
  return async (board, job) => {
    const context = await browser.newContext({
      viewport: VIEWPORT,
      isMobile: true,
      hasTouch: true,
    });
    try {
      await context.addInitScript(
        `${probeScript}\nglobalThis.probe = new Probe(${JSON.stringify(board)});`,
      );
      const page = await context.newPage();
      const cdp = await context.newCDPSession(page);
      await cdp.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
      const failure = new Promise<never>((_resolve, reject) => page.once('pageerror', reject));
      return await Promise.race([job(new Phone(page, cdp)), failure]);
    } finally {
      await context.close();
    }
  };
}
