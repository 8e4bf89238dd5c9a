import type { Cause } from './problem.js';
import { en } from './wording/en/index.js';
import { zh } from './wording/zh/index.js';

export type { Option } from './wording/en/decks.js';

/** A sentence for every way in which input can be wrong. */
export type Wording = typeof en;

const TRANSLATIONS = new Map<string, Wording>([['zh', zh]]);

/** Puts a problem into a sentence, in English unless there is a translation for this language. */
export function describe({ cause: [code, ...details] }: { cause: Cause }, language = ''): string {
  const wording = TRANSLATIONS.get(language.toLowerCase().replace(/[-_].*/, '')) ?? en;
  return (wording[code] as (...details: unknown[]) => string)(...details);
}
