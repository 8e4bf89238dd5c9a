import type { Locator, Page } from 'playwright-core';
import type { Upload } from './inputs.js';

export interface Timing {
  /** From the user's action until its outcome is painted, in milliseconds. */
  readonly time: number;
  /** The longest that the page could not have answered a tap meanwhile. */
  readonly stall: number;
}

declare const watch: {
  began: number;
  stall: number;
  decoded: number;
  mostDecoded: number;
  keys: number[];
};

/** Runs in the page before the app does. It is text, since the loader would add names to functions. */
export const WATCH = `{
  const watch = (globalThis.watch = { began: 0, stall: 0, decoded: 0, mostDecoded: 0, keys: [] });
  for (const type of ['paste', 'input', 'click']) {
    addEventListener(type, () => (watch.began ||= performance.now()), true);
  }
  addEventListener('keydown', ({ timeStamp }) => {
    requestAnimationFrame(() => setTimeout(() => watch.keys.push(performance.now() - timeStamp)));
  }, true);

  let last = performance.now();
  setInterval(() => {
    if (watch.began) watch.stall = Math.max(watch.stall, performance.now() - Math.max(last, watch.began));
    last = performance.now();
  }, 4);

  const [decode, close, open] = [createImageBitmap, ImageBitmap.prototype.close, new WeakSet()];
  globalThis.createImageBitmap = async (...source) => {
    watch.mostDecoded = Math.max(watch.mostDecoded, ++watch.decoded);
    const bitmap = await decode(...source);
    open.add(bitmap);
    return bitmap;
  };
  ImageBitmap.prototype.close = function () {
    if (open.delete(this)) watch.decoded--;
    close.call(this);
  };
}`;

/** Works the app as a user does, and times it by the page's own clock. */
export class Author {
  constructor(readonly page: Page) {}

  async #time(act: () => Promise<unknown>, outcome: () => Promise<unknown>): Promise<Timing> {
    // Any sooner, a click where the last one was would be taken for half of a double click.
    await this.page.waitForTimeout(450);
    await this.page.evaluate(() => void Object.assign(watch, { began: 0, stall: 0 }));
    await Promise.all([outcome(), act()]);
    return this.page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return { time: performance.now() - watch.began, stall: watch.stall };
    });
  }

  /** Playwright's own wait backs off to half a second, so this looks in every frame. */
  #appears(...path: string[]) {
    const find = (selectors: string[]) =>
      selectors.reduce<Element | null | undefined>(
        (host, selector) => host?.shadowRoot?.querySelector(selector),
        document.querySelector('flipdeck-app'),
      );
    return this.page.waitForFunction(find, path, { timeout: 300_000 });
  }

  #button(name: string): Locator {
    return this.page.getByRole('button', { name }).first();
  }

  async bringIn(input: string | Upload | string[], pairs: number): Promise<Timing> {
    const paste = (text: string) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    };
    await this.#appears('import-screen', 'import-form', 'textarea');
    const timing = await this.#time(
      () =>
        typeof input === 'string'
          ? this.page.evaluate(paste, input)
          : this.page.getByLabel('Files').setInputFiles(input),
      () => this.#appears('import-screen', 'import-form', 'import-preview', 'table'),
    );
    await this.page.getByRole('heading', { name: `${pairs} pairs found` }).waitFor();
    return timing;
  }

  saveAndEdit(): Promise<Timing> {
    return this.#time(
      () => this.#button('Save and edit').click(),
      () => this.#appears('editor-screen', 'pair-list', 'pair-row'),
    );
  }

  /** Milliseconds from each key until its frame: typing, a pause that saves, a move, an insert and an undo. */
  async type(): Promise<number[]> {
    await this.page.getByLabel('Word 2', { exact: true }).focus();
    const round = ['a', 'b', 'c', 'Enter', 'd', 'Alt+ArrowDown', 'Control+Enter', 'Control+z'];
    for (const [index, key] of [...round, ...round, ...round].entries()) {
      await this.page.keyboard.press(key);
      await this.page.waitForTimeout(60 + ((index * 70) % 300));
    }
    return this.page.evaluate(() => watch.keys);
  }

  handOut(): Promise<Timing> {
    return this.#time(
      () => this.#button('Hand out').click(),
      () =>
        this.#appears('hand-out-screen', 'play-section', 'link-section', 'link-card', '.caution'),
    );
  }

  save(button: string): Promise<Timing> {
    return this.#time(
      () => this.#button(button).click(),
      () => this.page.waitForEvent('download', { timeout: 300_000 }),
    );
  }

  async publish(): Promise<Timing> {
    await this.#button('Homework').click();
    return this.#time(
      () => this.#button('Publish').click(),
      () => this.#appears('hand-out-screen', 'homework-section', 'link-card'),
    );
  }

  mostDecoded(): Promise<number> {
    return this.page.evaluate(() => watch.mostDecoded);
  }
}
