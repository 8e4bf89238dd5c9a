import { build } from 'esbuild';
import { relative } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import type * as Pictures from '../../src/pictures/index.js';
import { bareGrid } from '../games.js';
import type { Lab } from '../lab.js';
import { interleave, median } from '../sampling.js';
import { readList } from './lists.js';

export const WORDS = 1000;
const TIMED = ['en', 'de', 'ru', 'ja'];

export interface Speed {
  readonly lang: string;
  /** Milliseconds for the first word, with the index's download on the slow network. */
  readonly first: number;
  /** Milliseconds for all the words after it. */
  readonly all: number;
}

/** Runs in the page. */
async function timeWords([script, lang, words]: readonly [string, string, string[]]) {
  const { suggest } = (await import(script)) as typeof Pictures;
  const start = performance.now();
  await suggest('', lang);
  const loaded = performance.now();
  for (const word of words) await suggest(word, lang);
  return { first: loaded - start, all: performance.now() - loaded };
}

/** Times `suggest` as a bundler would ship it, and weighs each language's index with brotli. */
export async function timeSuggest(
  { site, withPhone }: Lab,
  runs: number,
): Promise<{ speeds: Speed[]; bytes: Map<string, number> }> {
  const { outputFiles } = await build({
    entryPoints: ['src/pictures/index.ts'],
    outdir: 'suggest',
    bundle: true,
    splitting: true,
    minify: true,
    charset: 'utf8',
    format: 'esm',
    write: false,
  });
  const bytes = new Map<string, number>();
  for (const { path, text } of outputFiles) {
    const lang = /words-(.+)-\w+\.js$/.exec(path)?.[1];
    if (lang) bytes.set(lang, brotliCompressSync(text).length);
    if (!lang || TIMED.includes(lang)) site.add(`/${relative('.', path)}`, text);
  }
  const url = site.addPage('suggest', '');
  const listed = readList('tuning').flatMap(({ words }) => words);

  const series = await interleave('Suggestions', runs, TIMED, (lang) =>
    withPhone({ path: bareGrid.path, cards: 0 }, async (phone) => {
      const own = listed.filter((word) => word.lang === lang);
      // No answer is remembered, so a word costs as much when it comes again.
      const words = Array.from({ length: WORDS }, (_, at) => own[at % own.length]?.text ?? '');
      await phone.page.goto(url);
      await phone.slowNetwork();
      return phone.page.evaluate(timeWords, ['/suggest/index.js', lang, words] as const);
    }),
  );
  const speeds = series.map(({ subject, samples }) => ({
    lang: subject,
    first: median(samples.map(({ first }) => first)),
    all: median(samples.map(({ all }) => all)),
  }));
  return { speeds, bytes };
}
