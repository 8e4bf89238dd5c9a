import { expect } from 'chai';
import { zipSync } from 'fflate';
import { mediaOf } from '../deck/media.js';
import { parseDeck } from '../deck/parse.js';
import { bytesOf, paint } from '../media/samples.harness.js';
import { openFiles } from './open.js';
import { inputOf, type Choices, type Reading } from './source.js';

/** Content by path. An object stands for its JSON. */
export type Files = Record<string, Blob | Promise<Blob> | Uint8Array | string | object>;

async function blobOf(pending: Files[string]) {
  const content = await pending;
  return new Blob([content.constructor === Object ? JSON.stringify(content) : content]);
}

export const inputsOf = (files: Files) =>
  Promise.all(
    Object.entries(files).map(async ([path, content]) => inputOf(await blobOf(content), path)),
  );

export async function pack(files: Files, level = 6) {
  const entries = {};
  for (const [path, content] of Object.entries(files)) {
    entries[path] = await bytesOf(await blobOf(content));
  }
  return zipSync(entries, { level, mtime: new Date(2020, 0) });
}

let shade = 0;

/** A picture like no other. */
export const picture = () => paint([`rgb(${++shade % 256} ${shade >> 8} 0)`]);

export const pictures = (...paths: string[]) =>
  Object.fromEntries(paths.map((path) => [path, picture()]));

/** Imports files, and checks what holds for every reading. */
export async function read(files: Files, choices?: Choices): Promise<Reading> {
  const reading = (await openFiles(await inputsOf(files))).read(choices);
  const { deck, media } = reading;
  if (deck.cards.length > 0) expect(deck).to.eql(parseDeck(deck));
  expect([...media.keys()].sort()).to.eql(mediaOf(deck).sort());
  return reading;
}

export const reasons = ({ skipped }: Reading) =>
  skipped.map(({ place, cause }) => `${place}: ${cause[0]}`);

export const h5p = (content: object, files: Files = {}, mainLibrary = 'H5P.MemoryGame') => ({
  'h5p.json': { title: 'Fish &amp; chips', mainLibrary },
  'content/content.json': content,
  ...Object.fromEntries(Object.entries(files).map(([path, file]) => [`content/${path}`, file])),
});
