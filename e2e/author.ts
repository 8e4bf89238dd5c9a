import { unzipSync } from 'fflate';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { seeded } from '../src/deck/random.js';
import { sees, tapAnew, tapButton, viewOf } from './player.js';
import { phone, scratchFolder, serve, visit } from './site.js';

export const ANIMALS = 'Hund - dog\nKatze - cat\nMaus - mouse';

/** The screen before stays until the next has opened, and must not be mistaken for it. */
export async function goTo(page, fragment) {
  await page.goto(page.url().replace(/#.*|$/, fragment));
  await page.locator('flipdeck-app[aria-busy]').waitFor({ state: 'detached' });
}

export const openApp = async (fragment = '', settings = {}) =>
  visit(await phone(settings), (await serve()).url + fragment);

/** Pastes as the keyboard would, wherever the focus is. */
export const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    let target = document.activeElement;
    while (target.shadowRoot?.activeElement) target = target.shadowRoot.activeElement;
    const init = { clipboardData, bubbles: true, composed: true, cancelable: true };
    target.dispatchEvent(new ClipboardEvent('paste', init));
  }, text);

export const file = (name, content) => ({ name, mimeType: '', buffer: Buffer.from(content) });

export const icon = (name, source = 'icon-192') => file(name, readFileSync(`public/${source}.png`));

/** Pictures that all differ, named `1.svg` and so on from that number. */
export const pictures = (from, count) =>
  Array.from({ length: count }, (_, n) =>
    file(
      `${from + n}.svg`,
      `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle r="${from + n + 4}"/></svg>`,
    ),
  );

/** Drops files and folders on the page, as the system would. */
export async function drop(page, paths) {
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: paths, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await devTools.send('Input.dispatchDragEvent', { type, x: 100, y: 100, data });
}

/** Brings in a list or files, and goes on to the game or the editor. */
export async function makeDeck(page, input, { then = 'play', title } = {}) {
  await goTo(page, '#/new');
  if (typeof input === 'string') await sees(page, 'Paste or type').then(() => paste(page, input));
  else await page.getByLabel('Files').setInputFiles(input);
  if (title) await page.getByLabel('Title').fill(title);
  await tapButton(page, `Save and ${then}`);
  await (then === 'play' ? viewOf(page) : sees(page, 'saved'));
}

/** Saves the file that a button hands over, and returns its path. */
export async function download(page, name) {
  const arriving = page.waitForEvent('download');
  await tapAnew(page.getByRole('button', { name }).first());
  const arrived = await arriving;
  const path = join(scratchFolder(), arrived.suggestedFilename());
  await arrived.saveAs(path);
  return path;
}

/** The deck in play, with each medium's lasting address in place of this visit's. */
export const deckOf = async (page) =>
  JSON.parse(
    await page
      .locator('memory-game')
      .evaluate((game) => JSON.stringify(game.deck).replace(/blob:[^#]*#/g, '')),
  );

/** The editor's rows, as `word=match`. */
export async function rowsOf(page) {
  const rows = await page.locator('pair-row').all();
  const texts = rows.map((row) =>
    row.getByRole('textbox').evaluateAll((fields) => fields.map(({ value }) => value).join('=')),
  );
  return Promise.all(texts);
}

/** Waits until the editor has nothing left to store. */
export const stored = (page) =>
  page.waitForFunction(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));

export function unpack(zip) {
  const folder = scratchFolder();
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

/** Random letters, which compress worse than any real list. */
export function wordList(pairs) {
  const random = seeded('words');
  const word = () =>
    Array.from(
      { length: 5 + random() * 7 },
      () => 'abcdefghiklmnoprstuäé'[Math.floor(random() * 21)],
    ).join('');
  return Array.from({ length: pairs }, () => `${word()}\t${word()}`);
}

/** Runs in a page, whose storage then answers as that of a private Safari window does. */
export function refuseBlobs() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    if ([value, ...Object.values(value)].some((one) => one instanceof Blob))
      throw new DOMException('Error preparing Blob', 'UnknownError');
    return put.call(this, value, key);
  };
}

/** At the top of the editor, half of a row lies under the dock. */
export const scrollToEnd = (page) => page.evaluate('scrollTo(0, 1e4)');

export const listBox = (page) => page.getByRole('textbox', { name: 'Paste or type' });

export const pickFiles = (page, files) =>
  page.getByLabel('Files', { exact: true }).setInputFiles(files);
