import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The built scripts of the embeds that hold this text. */
export const filesWith = (text) =>
  readdirSync('dist/embed').filter(
    (file) => file.endsWith('.js') && readFileSync(join('dist/embed', file), 'utf8').includes(text),
  );
