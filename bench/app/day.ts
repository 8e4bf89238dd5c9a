import type { Locator } from 'playwright-core';
import { EXPORTS } from '../exports.js';
import { upload } from '../own/inputs.js';
import type { Phone } from '../phone.js';
import { store, tinyPictures, type Scale } from './belongings.js';

type Path = readonly string[];

const inApp = (...path: Path) => ['flipdeck-app', ...path];

export const PLAY_BUTTON = inApp('home-screen', '.hero a');
export const cardsIn = (state = ''): Path =>
  inApp('game-screen', 'memory-game', 'memory-board', `memory-card${state}`);

const PATIENCE = { timeout: 120_000 };

/** A user who has the app installed, no network, and much stored. Times are in milliseconds. */
class User {
  constructor(readonly phone: Phone) {}

  /** From a change of address until something on its screen is painted. */
  async open(fragment: string, path: Path) {
    await this.#rest();
    return this.phone.page.evaluate(
      async ([fragment, path]) => {
        const start = performance.now();
        location.hash = fragment;
        return (await probe.shown(path)) - start;
      },
      [fragment, path] as const,
    );
  }

  async press(control: Locator, path: Path) {
    await control.waitFor();
    await this.#rest();
    return control.evaluate(async (element: HTMLElement, path) => {
      const start = performance.now();
      element.click();
      return (await probe.shown(path)) - start;
    }, path);
  }

  async save(name: string) {
    const button = await this.button(name).elementHandle();
    await this.#rest();
    const start = performance.now();
    await Promise.all([
      this.phone.page.waitForEvent('download', PATIENCE),
      button.evaluate((element: HTMLElement) => element.click()),
    ]);
    return performance.now() - start;
  }

  button(name: string) {
    return this.phone.page.locator('button', { hasText: name }).first();
  }

  async #rest() {
    await this.phone.page.evaluate(
      () => new Promise((idle) => requestIdleCallback(idle, { timeout: 1000 })),
    );
    await this.phone.settle();
  }
}

async function* browse(user: User) {
  const { page } = user.phone;
  await page.reload({ waitUntil: 'commit' });
  const [usable, whole] = await page.evaluate(
    (path) => Promise.all([probe.playable, probe.shown(path)]),
    inApp('home-screen', 'a[href$=words]'),
  );
  yield ['Start offline', usable] as const;
  yield ['Until own decks show', whole] as const;
  yield ['Results', await user.open('/results', inApp('results-screen', '.row'))] as const;
  const history = inApp('series-screen', 'table');
  yield ['One level’s history', await user.open('/results/animals?pairs=8', history)] as const;
  yield ['Library', await user.open('/library', inApp('library-screen', 'li'))] as const;
  const search = await page.locator('[type=search]').evaluate(
    async (input: HTMLInputElement, path) => {
      const start = performance.now();
      input.value = 'needle';
      input.dispatchEvent(new Event('input'));
      return (await probe.shown(path)) - start;
    },
    inApp('library-screen', 'a[href$=haystack]'),
  );
  yield ['Search every card', search] as const;
  yield ['Backup', await user.save('Back up now')] as const;
}

async function* use(user: User, id: string, { cards }: Scale) {
  const board = `/memory/${id}?pairs=${cards / 2}`;
  const [down, up] = [cardsIn('[state=down]'), cardsIn('[state=up]')];
  yield ['a board', await user.open(board, down)] as const;
  yield ['a flip', await user.press(user.phone.page.locator('memory-card').first(), up)] as const;
  await user.open(`${board}&preview=20`, [...down.slice(0, -1), '.waiting']);
  yield ['a preview', await user.press(user.button('Start'), up)] as const;
  // The preview's pictures are still being drawn, which is no part of the next step.
  await user.open('/', PLAY_BUTTON);
  yield [
    'the editor',
    await user.open(`/edit/${id}`, inApp('editor-screen', 'pair-list', 'pair-row')),
  ] as const;
  yield [
    'Hand out',
    await user.open(`/share/${id}`, inApp('hand-out-screen', 'play-section', 'h2')),
  ] as const;
  for (const [name, steps] of Object.entries(EXPORTS)) {
    if (name === 'CSV' && id !== 'words') continue;
    for (const step of steps)
      await user.phone.page.getByRole('button', { name: step, exact: true }).click();
    yield [name, await user.save(name)] as const;
  }
  yield [
    'Printable cards',
    await user.open(`/print/${id}`, inApp('print-screen', '.paper')),
  ] as const;
}

async function unzip(user: User, { zipped }: Scale) {
  const { page } = user.phone;
  const form = inApp('import-screen', 'import-form');
  await user.open('/new', [...form, 'textarea']);
  const zip = upload('pictures.zip', tinyPictures(zipped));
  return user.phone.atFullSpeed(async () => {
    const start = performance.now();
    await page.getByLabel('Files').setInputFiles(zip);
    await page.evaluate((path) => probe.shown(path), [...form, 'import-preview', 'table']);
    return performance.now() - start;
  });
}

/** Installs the app, fills it, goes offline, and times each step of its use. */
export async function timeDay(
  phone: Phone,
  url: string,
  scale: Scale,
  photos: readonly string[],
): Promise<Map<string, number>> {
  const { page } = phone;
  await phone.atFullSpeed(async () => {
    await page.goto(url);
    await page.waitForFunction(
      () => navigator.serviceWorker.controller?.state === 'activated',
      null,
      PATIENCE,
    );
    await store(page, scale, photos);
    await page.context().setOffline(true);
  });
  const user = new User(phone);
  const times = new Map<string, number>();
  for await (const [step, time] of browse(user)) times.set(step, time);
  for (const [id, title] of Object.entries({ words: 'Text', photos: 'Photos' })) {
    for await (const [step, time] of use(user, id, scale)) times.set(`${title}: ${step}`, time);
  }
  return times.set('Import the zip, CPU not slowed', await unzip(user, scale));
}
