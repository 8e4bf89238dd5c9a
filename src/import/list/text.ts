import type { Source } from '../source.js';
import type { About } from './about.js';

/** Opens a list that was typed or pasted. */
export function openText(text: string, about: About = {}): Source {
  throw new Error(`Not yet read: ${about.name ?? text}`);
}
