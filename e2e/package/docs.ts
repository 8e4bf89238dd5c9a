import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';

export const PAGES = [
  'README.md',
  ...readdirSync('docs').flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : [])),
];

/** Every block of code in the docs. */
export const SNIPPETS = PAGES.flatMap((page) => {
  const text = readFileSync(page, 'utf8');
  return [...text.matchAll(/^ *```(.*)\n([^]*?)^ *```$/gm)].map(
    ({ 1: language, 2: code, index }) => {
      const line = text.slice(0, index).split('\n').length;
      return {
        language,
        code,
        place: `${page}:${line}`,
        file: `${basename(page, '.md')}-${line}.${language}`,
      };
    },
  );
});

export const snippetsIn = (...languages) =>
  SNIPPETS.filter(({ language }) => languages.includes(language));
