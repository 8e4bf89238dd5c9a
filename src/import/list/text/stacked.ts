import { shareOf } from '../evidence.js';
import { isDivider, isHeading } from '../headings.js';
import { roleNamed } from '../table/roles.js';
import type { Row } from '../table/table.js';
import type { Line } from './lines.js';
import { guessSeparator } from './separator.js';

/** The separator of a list whose sides stand one below the other. */
export const LINE_BREAK = '\n';

const LABEL = /^\s*(\p{L}{1,12}) ?\d{0,4}[:：]/u;
const LATER_LABEL = /(?:[\s,;|]{1,9}|(?<=[?？。]))(?=\p{L}{1,12} ?\d{0,4}[:：])/gu;
const QUESTION = /^(?:[qf]|问|問|问题)$/i;
const ANSWER = /^(?:[ar]|答)$/i;

function sideOf({ text }: Line) {
  const label = LABEL.exec(text)?.[1] ?? '';
  if (QUESTION.test(label)) return 'face';
  return ANSWER.test(label) ? 'match' : roleNamed(label);
}

/** Whether lines say which side they are, as “Q:” and “A:” or “Term:” and “Definition:” do. */
function areLabelled(lines: readonly Line[]) {
  return ['face', 'match'].every((side) => {
    const labels = lines
      .filter((line) => sideOf(line) === side)
      .map(({ text }) => LABEL.exec(text)?.[1]?.toLowerCase());
    const areEnough = labels.length > 1 ? 5 * labels.length >= lines.length : lines.length === 2;
    return areEnough && new Set(labels).size === 1;
  });
}

/** Puts an answer that shares its question's line, as in “Q: Why? A: Because”, on a line of its own. */
function apart(lines: readonly Line[]): readonly Line[] {
  const parted = lines.flatMap((line) => {
    const labels = sideOf(line) === 'face' ? [...line.text.matchAll(LATER_LABEL)] : [];
    const sides = labels.map(({ index, 0: gap }) => ({
      question: { ...line, text: line.text.slice(0, index) },
      answer: { ...line, text: line.text.slice(index + gap.length) },
    }));
    const found = sides.find(({ answer }) => sideOf(answer) === 'match');
    return found ? [found.question, found.answer] : [line];
  });
  return parted.length >= 1.5 * lines.length ? parted : lines;
}

/** The runs of lines between empty ones. */
function blocksOf(lines: readonly Line[]) {
  const blocks: Line[][] = [];
  for (const [at, line] of lines.entries()) {
    if (lines[at - 1]?.number === line.number - 1) blocks.at(-1)?.push(line);
    else blocks.push([line]);
  }
  return blocks;
}

export function isStacked(lines: readonly Line[]): boolean {
  if (areLabelled(apart(lines))) return true;
  const fronts = blocksOf(lines).flatMap((block) => (block.length === 2 ? block.slice(0, 1) : []));
  const areInTwos = fronts.length > 1 && 2 * fronts.length >= 0.65 * lines.length;
  const isQuiz =
    lines.length > 2 &&
    lines.every(({ text }, at) => /[?？]$/.test(text.trim()) === (at % 2 === 0));
  return areInTwos ? !guessSeparator(fronts) : isQuiz && !guessSeparator(lines);
}

const isAside = (text: string) => isHeading(text) || isDivider(text);

function splitLabelled(lines: readonly Line[]) {
  const rows: Row[] = [];
  let open: string[] | undefined;
  for (const [at, line] of lines.entries()) {
    const { number, text } = line;
    const side = sideOf(line);
    const value = side === 'face' || side === 'match' ? text.replace(LABEL, '') : undefined;
    const runsOn = value === undefined && lines[at - 1]?.number === number - 1 && !isAside(text);
    if (open && runsOn) open.push(`${open.pop() ?? ''}\n${text}`);
    else if (open?.length === 1 && side === 'match') open.push(value ?? '');
    else {
      const cells = [value ?? text];
      rows.push({ number, cells });
      open = side === 'face' ? cells : undefined;
    }
  }
  return rows;
}

function splitInTwos(lines: readonly Line[]) {
  const rows: Row[] = [];
  let open: string[] | undefined;
  for (const { number, text } of lines) {
    const cells = [text];
    if (open && !isAside(text)) open.push(text);
    else rows.push({ number, cells });
    open = open || isAside(text) ? undefined : cells;
  }
  return rows;
}

/** Pairs each line with the next. An empty line starts over, so that one slip spoils one block. */
export function splitStacked(lines: readonly Line[]): Row[] {
  const sides = apart(lines);
  if (areLabelled(sides)) return splitLabelled(sides);
  const blocks = blocksOf(lines);
  const isDoubleSpaced = shareOf(blocks, ({ length }) => length === 1) > 0.75;
  return isDoubleSpaced ? splitInTwos(lines) : blocks.flatMap(splitInTwos);
}
