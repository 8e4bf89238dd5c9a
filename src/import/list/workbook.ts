import type { Input, Source } from '../source.js';
import type { About } from './about.js';

export function openWorkbook(entries: readonly Input[], about: About = {}): Promise<Source> {
  return Promise.reject(new Error(`Not yet read: ${about.name ?? entries.length}`));
}
