import { strToU8, zipSync } from 'fflate';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { wordDeck, wordList } from '../words.js';

export interface Upload {
  readonly name: string;
  readonly mimeType: string;
  readonly buffer: Buffer;
}

export const upload = (name: string, content: string | Uint8Array): Upload => ({
  name,
  mimeType: '',
  buffer: Buffer.from(content),
});

export const zipOf = (parts: Record<string, string>): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)])));

function anki(rows: number) {
  const lines = wordDeck(rows).cards.map(({ face, match }) => `<b>${face}</b>\t${match}&nbsp;(n.)`);
  return ['#separator:tab', '#html:true', ...lines].join('\n');
}

function workbook(rows: number) {
  const words = wordDeck(rows).cards.flatMap(({ face, match }) => [face, match]);
  const cell = (name: string, word: number) => `<c r="${name}" t="s"><v>${word}</v></c>`;
  const row = (_: unknown, at: number) =>
    `<row r="${at + 1}">${cell(`A${at + 1}`, 2 * at)}${cell(`B${at + 1}`, 2 * at + 1)}</row>`;
  const link = (id: string, kind: string, to: string) =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${kind}" Target="${to}"/>`;
  const parts = {
    'xl/workbook.xml':
      '<workbook xmlns:r="r"><sheets><sheet name="Words" r:id="a"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': `<Relationships>${link('a', 'worksheet', 'sheet.xml')}${link('b', 'sharedStrings', 'sharedStrings.xml')}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${words.map((word) => `<si><t>${word}</t></si>`).join('')}</sst>`,
    'xl/sheet.xml': `<worksheet><sheetData>${Array.from({ length: rows }, row).join('')}</sheetData></worksheet>`,
  };
  return zipOf(parts);
}

/** A list of this many rows in each form: text to paste, or a file to pick. */
export const LISTS = {
  'Pasted cells': (rows) => wordList(rows, '\t'),
  'Pasted `word - meaning`': (rows) => wordList(rows, ' - '),
  'CSV in Windows-1252': (rows) => upload('words.csv', Buffer.from(wordList(rows, 'é;'), 'latin1')),
  'Anki text with HTML': (rows) => upload('words.txt', anki(rows)),
  xlsx: (rows) => upload('words.xlsx', workbook(rows)),
} satisfies Record<string, (rows: number) => string | Upload>;

/** Runs in the page, and gives a JPEG in base64. Blotches under fine grain compress about as a photo does. */
export async function drawPhoto({ number = 0, width = 4000 }): Promise<string> {
  const height = 0.75 * width;
  const context = new OffscreenCanvas(width, height).getContext(
    '2d',
  ) as OffscreenCanvasRenderingContext2D;
  const noise = new ImageData(500, 500);
  noise.data.forEach((_, at) => (noise.data[at] = Math.random() * 256));
  const tile = await createImageBitmap(noise);
  context.fillStyle = `hsl(${number * 47} 60% 50%)`;
  context.fillRect(0, 0, width, height);
  context.drawImage(tile, 0, 0, 200, 150, 0, 0, width, height);
  context.globalAlpha = 0.15;
  context.fillStyle = context.createPattern(tile, 'repeat') ?? '';
  context.fillRect(0, 0, width, height);
  const jpeg = await context.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.9 });
  const reader = new FileReader();
  reader.readAsDataURL(jpeg);
  await new Promise((resolve) => (reader.onload = resolve));
  return (reader.result as string).replace(/^.*,/, '');
}

/** Writes photos of 12 megapixels, no two alike, and returns their paths. */
export async function makePhotos(page: Page, folder: string, count: number): Promise<string[]> {
  const paths = Array.from({ length: count }, (_, number) =>
    join(folder, `IMG_${1000 + number}.jpg`),
  );
  for (const [number, path] of paths.entries()) {
    await writeFile(path, await page.evaluate(drawPhoto, { number }), 'base64');
  }
  return paths;
}
