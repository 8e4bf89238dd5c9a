import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The languages in which the pictures have names. */
export const LANGUAGES = (
  'af ar bg bn ca cs cy da de el en es et eu fa fi fr ga gl he hi hr hu id is it ja ka km ko lt lv ' +
  'ms nb nl pl pt ro ru sk sl sq sr sv sw ta th tr uk ur vi zh zh-TW'
).split(' ');

const FOLDERS: Partial<Record<string, string>> = { nb: 'no', 'zh-TW': 'zh-Hant' };

const manifest = createRequire(import.meta.url).resolve('cldr-annotations-full/package.json');
const ROOT = join(dirname(manifest), 'annotations');

export interface Annotation {
  readonly name: string;
  readonly keywords: readonly string[];
}

interface File {
  annotations: { annotations?: Record<string, { tts?: string[]; default?: string[] }> };
}

/** Every locale that CLDR annotates, with regions and scripts. */
export const cldrLocales = (): string[] => readdirSync(ROOT).sort();

/** Reads what CLDR calls each emoji in one of `LANGUAGES` or of its own locales. */
export function annotationsOf(language: string): (emoji: string) => Annotation | undefined {
  const path = join(ROOT, FOLDERS[language] ?? language, 'annotations.json');
  const { annotations } = (JSON.parse(readFileSync(path, 'utf8')) as File).annotations;
  return (emoji) => {
    const { tts: [name] = [], default: keywords = [] } =
      annotations?.[emoji.replaceAll('\ufe0f', '')] ?? {};
    return name ? { name, keywords } : undefined;
  };
}
