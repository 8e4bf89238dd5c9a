import { zipSync } from 'fflate';
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import initSqlJs from 'sql.js';
import { ankiParts, type Content } from '../../src/import/anki/anki.harness.js';
import { wordDeck } from '../words.js';
import { drawPhoto, upload, zipOf, type Upload } from './inputs.js';

const { Database } = await initSqlJs();

const zstd = (input: Uint8Array) => execFileSync('zstd', ['-qc'], { input, maxBuffer: Infinity });

/** Anki stores what zstd has packed, and deflates the older generations. */
const apkg = (content: Content) =>
  zipSync(ankiParts(new Database(), content, zstd), { level: content.collection ? 6 : 0 });

const pairsOf = (rows: number) => wordDeck(rows).cards.map(({ face, match }) => [face, match]);

const notesOf = (rows: number) =>
  pairsOf(rows).map(([face, match]) => ({ fields: [`<b>${face}</b>`, `${match}&nbsp;(n.)`] }));

function ods(rows: number) {
  const cell = (text: string) =>
    `<table:table-cell office:value-type="string"><text:p>${text}</text:p></table:table-cell>`;
  const row = (pair: string[]) =>
    `<table:table-row table:style-name="ro1">${pair.map(cell).join('')}<table:table-cell table:number-columns-repeated="1022"/></table:table-row>`;
  return zipOf({
    'META-INF/manifest.xml': '<manifest:manifest/>',
    'content.xml': `<table:table table:name="Words">${pairsOf(rows).map(row).join('')}</table:table>`,
  });
}

const paragraph = (text: string) =>
  `<w:p w:rsidR="00FC693F"><w:pPr><w:spacing w:after="0"/></w:pPr><w:r><w:rPr><w:lang w:val="en-GB"/></w:rPr><w:t>${text}</w:t></w:r></w:p>`;

const docx = (body: string) =>
  upload('words.docx', zipOf({ 'word/document.xml': `<w:body>${body}</w:body>` }));

function wordTable(rows: number) {
  const cell = (text: string) =>
    `<w:tc><w:tcPr><w:tcW w:type="dxa" w:w="4320"/></w:tcPr>${paragraph(text)}</w:tc>`;
  const lines = pairsOf(rows).map((pair) => `<w:tr>${pair.map(cell).join('')}</w:tr>`);
  return docx(`<w:tbl>${lines.join('')}</w:tbl>`);
}

function h5p(rows: number, mainLibrary: string, list: string) {
  const cards = pairsOf(rows).map(([face, match]) => ({
    text: `<p>${face}</p>`,
    answer: `<p>${match}</p>`,
  }));
  const parts = {
    'h5p.json': JSON.stringify({ title: 'Words', mainLibrary }),
    'content/content.json': JSON.stringify({ [list]: cards }),
  };
  return upload('words.h5p', zipOf(parts));
}

/** A list of this many rows in each format that is a zip, but xlsx. */
export const PACKAGES = {
  ods: (rows) => upload('words.ods', ods(rows)),
  'docx, a table': wordTable,
  'docx, paragraphs': (rows) =>
    docx(
      pairsOf(rows)
        .map((pair) => paragraph(pair.join(' - ')))
        .join(''),
    ),
  'Anki package': (rows) => upload('words.apkg', apkg({ notes: notesOf(rows) })),
  'Anki package, older': (rows) =>
    upload('words.apkg', apkg({ notes: notesOf(rows), collection: 'anki21' })),
  'H5P Dialog Cards': (rows) => h5p(rows, 'H5P.Dialogcards', 'dialogs'),
  'H5P Flashcards': (rows) => h5p(rows, 'H5P.Flashcards', 'cards'),
} satisfies Record<string, (rows: number) => Upload>;

export const LARGE_NOTES = 500;
const LARGE_BYTES = 50e6;

/** Noise, at 22 kHz and 16 bits. */
function wav(bytes: number) {
  const samples = randomBytes(2 * Math.ceil(bytes / 2));
  const header = Buffer.from(
    'RIFF____WAVEfmt \x10\0\0\0\x01\0\x01\0________\x02\0\x10\0data____',
    'latin1',
  );
  header.writeUInt32LE(36 + samples.length, 4);
  header.writeUInt32LE(22_050, 24);
  header.writeUInt32LE(44_100, 28);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}

/** Writes an Anki package of 50 MB, and returns its path. */
export async function makeLargePackage(page: Page, folder: string): Promise<string> {
  const media: Record<string, Uint8Array> = {};
  const notes = [];
  for (const [number, [face, match]] of pairsOf(LARGE_NOTES).entries()) {
    const photo = Buffer.from(await page.evaluate(drawPhoto, { number, width: 480 }), 'base64');
    media[`${number}.jpg`] = photo;
    media[`${number}.wav`] = wav(LARGE_BYTES / LARGE_NOTES - photo.length);
    notes.push({ fields: [`${face}[sound:${number}.wav]`, `${match}<img src="${number}.jpg">`] });
  }
  const path = join(folder, 'large.apkg');
  await writeFile(path, apkg({ notes, media }));
  return path;
}
