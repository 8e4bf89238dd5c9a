import { countUp, repeat } from '../evidence.js';
import type { Line } from './lines.js';
import { hasMark } from './marks.js';

const BULLET = /^\s*(?:[-*–]\s+(?=[^\s=:–-])|[•◦▪‣·●○]\s*)/;
const NUMBER = /^\s*\(?(\d{1,5})[.)．）、](?:\s+|(?=\p{L}))(?=[^\s=:,;|–—→-])/u;

function numberOf({ text }: Line) {
  const [label, number] = NUMBER.exec(text) ?? [];
  // Before a tab it is a cell, unless a word processor put it in front of a typed pair.
  return !label || (label.includes('\t') && !hasMark(text)) ? [] : [Number(number)];
}

/** Takes the bullets or numbers off a list that has them throughout. “3. Oktober” keeps its own. */
export function withoutBullets(lines: readonly Line[]): readonly Line[] {
  const without = (label: RegExp) =>
    lines.map((line) => ({ ...line, text: line.text.replace(label, '') }));
  const isThroughout = ({ length }: unknown[]) => 2 * length >= lines.length;

  if (isThroughout(lines.filter(({ text }) => BULLET.test(text)))) return without(BULLET);
  const numbers = lines.flatMap(numberOf);
  if (!isThroughout(numbers) || !countUp(numbers)) return lines;
  const unnumbered = without(NUMBER);
  // “1. Person” and “2. Person” differ in nothing else.
  return repeat(unnumbered.map(({ text }) => text.split(/[\t,;=:–—-]/, 1)[0])) ? lines : unnumbered;
}
