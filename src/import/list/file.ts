import type { Input, Source } from '../source.js';
import type { About } from './about.js';
import { openText } from './text.js';

export async function openTextFile(input: Input, about: About = {}): Promise<Source> {
  return openText(await (await input.read()).text(), about);
}
