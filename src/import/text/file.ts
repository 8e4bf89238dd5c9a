import type { Input, Source } from '../source.js';
import type { About } from '../table/table.js';
import { openText } from '../typed/typed.js';
import { openDecoded } from './decode.js';
import { XML_DECKLIST } from './not-a-list.js';

/** Opens a text file whose name does not say what kind of list it holds. */
export async function openTextFile(input: Input, about: About = {}): Promise<Source> {
  const opening = await (await input.read()).slice(0, 1_000).text();
  const isDecklist = XML_DECKLIST.test(opening) || /^#main\s+\d/m.test(opening);
  if (!isDecklist) return openDecoded(input, about, openText);
  return (await import('../decklist/file.js')).openDecklistFile(input, about);
}
