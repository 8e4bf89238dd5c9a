import { readDecklist } from '../decklist/lines.js';
import type { Layout } from '../source.js';
import { isDivider, isMarkedHeading, shareOf } from '../table/evidence.js';
import { roleNamed } from '../table/names.js';
import type { Row, Table } from '../table/table.js';
import { tidy, type Line } from './lines.js';
import { joinWrapped, rowOf, splitSeparated } from './separated.js';

/** A typed list, both whole and in lines. */
export interface List {
  readonly text: string;
  readonly lines: readonly Line[];
}

/** The runs of lines between empty lines and headings. A heading is a run of its own. */
export function blocksOf(lines: readonly Line[]): Line[][] {
  const blocks: Line[][] = [];
  for (const [at, line] of lines.entries()) {
    if (line.isApart || line.isHeading || lines[at - 1]?.isHeading) blocks.push([line]);
    else blocks.at(-1)?.push(line);
  }
  return blocks;
}

const heading = (line: Line) => rowOf({ ...line, isHeading: true }, line.text);

/** Pairs each line with the next. An empty line starts over, so that one slip spoils one block. */
export function inTwos(lines: readonly Line[], from = 0): Line[][] {
  const blocks = blocksOf(lines.slice(from));
  const isDoubleSpaced = shareOf(blocks, ({ length }) => length === 1) > 0.75;
  const runs = isDoubleSpaced
    ? blocksOf(lines.slice(from).map((line, at) => ({ ...line, isApart: at === 0 })))
    : blocks;
  const twos = runs.flatMap((run) =>
    run.flatMap((_, at) => (at % 2 ? [] : [run.slice(at, at + 2)])),
  );
  return [...lines.slice(0, from).map((line) => [line]), ...twos];
}

const OTHER_SCRIPT = /[^\P{L}\p{sc=Latin}]/u;

const wordsIn = (text: string) => text.split(/\s+/).length;

/** What can tell a line from the one below it: a question mark, a full stop, length, script, a label. */
const CONTRASTS: ((first: Line, second: Line) => boolean)[] = [
  (a, b) => /[?？؟]$/.test(a.text) && !/[?？؟]$/.test(b.text),
  (a, b) => !/[.。]$/.test(a.text) && /[.。]$/.test(b.text),
  (a, b) => wordsIn(b.text) >= wordsIn(a.text) + 2 || b.text.length > 3 * a.text.length,
  (a, b) => wordsIn(a.text) >= wordsIn(b.text) + 3,
  (a, b) => !OTHER_SCRIPT.test(a.text) && OTHER_SCRIPT.test(b.text),
  (a, b) => OTHER_SCRIPT.test(a.text) && !OTHER_SCRIPT.test(b.text),
  (a, b) => !/^\d+$/.test(a.text) && /^\d+$/.test(b.text),
  (a, b) => (!!a.label && !b.label) || (!a.isIndented && b.isIndented),
];

/** The share of the groups whose first two lines differ in one and the same way. */
export function contrastOf(groups: readonly (readonly Line[])[]): number {
  const entries = groups.filter(([first]) => !first?.isHeading);
  if (entries.length < 2) return 0;
  return Math.max(
    ...CONTRASTS.map((differ) => shareOf(entries, ([a, b]) => a && b && differ(a, b))),
  );
}

/** Its first line may be a title, which would put every pair out of step. */
export function alternating(lines: readonly Line[]): Line[][] {
  const [plain, titled] = [inTwos(lines), inTwos(lines, 1)];
  const leftOver = (groups: Line[][]) => groups.filter(({ length }) => length === 1).length;
  const isTitled = leftOver(titled) <= leftOver(plain) && contrastOf(titled) > contrastOf(plain);
  return isTitled ? titled : plain;
}

const rowsOfGroups = (groups: readonly (readonly Line[])[]) =>
  groups.flatMap(([first, ...rest]) => {
    if (!first) return [];
    const answer = rest.map(({ text }) => text).join('\n');
    return answer ? rowOf(first, first.text, answer) : rowOf(first, first.text);
  });

const LABEL = /(?<=^|[\s,;|?？。*])(\p{L}{1,12}) ?\d{0,4}[:：](?:\*\*)?/gu;
const QUESTION = /^(?:[qfp]|问|問|问题)$/i;
const ANSWER = /^(?:[ar]|答)$/i;

/** Where a line says “Q:” and “A:”, or “Term:” and “Definition:”. */
export function sideLabelsIn(text: string) {
  return [...text.replace(/^\*\*/, '').matchAll(LABEL)].flatMap(
    ({ 0: whole, 1: word = '', index }) => {
      const side = QUESTION.test(word) ? 'face' : ANSWER.test(word) ? 'match' : roleNamed(word);
      const isSide = side === 'match' || (side === 'face' && index === 0);
      const start = index + (text.startsWith('**') ? 2 : 0);
      return isSide
        ? [{ side, word: word.toLowerCase(), index, start, end: start + whole.length }]
        : [];
    },
  );
}

function labelledRows(lines: readonly Line[]) {
  const entries: { line: Line; sides: string[]; isOpen: boolean }[] = [];
  for (const line of lines) {
    const { text } = line;
    const [first, second] = sideLabelsIn(text);
    const last = entries.at(-1);
    if (first?.side === 'face') {
      const question = text.slice(first.end, second?.start).replace(/[\s,;|*]{1,9}$/, '');
      const sides = second ? [question, text.slice(second.end)] : [text.slice(first.end)];
      entries.push({ line: { ...line, isHeading: false }, sides, isOpen: true });
    } else if (first?.index === 0 && last?.isOpen && last.sides.length === 1) {
      last.sides.push(text.slice(first.end));
    } else if (last?.isOpen && !line.isApart && !line.isHeading) {
      last.sides.push(`${last.sides.pop() ?? ''}\n${text}`);
    } else entries.push({ line, sides: [text], isOpen: false });
  }
  return entries.map(({ line, sides }) => rowOf(line, ...sides));
}

const EMPHASIS =
  /(?<![\p{L}\d*_\\])(\*{1,3}|_{1,3}|~~|`)(?=\S)(.{1,500}?)(?<=\S)\1(?![\p{L}\d*_])/gu;

export const withoutEmphasis = (text: string): string => text.replace(EMPHASIS, '$2');

const withoutMarkdown = (cell: string) =>
  tidy(
    withoutEmphasis(cell)
      .replace(/!?\[([^\]]*)\]\(([^)]*)\)/g, (link, text: string, address: string) =>
        link.startsWith('!') ? address : text,
      )
      .replace(/<br ?\/?>/g, ' \n')
      .replace(/\\([|*_`#-])/g, '$1'),
  ).replace(/^[-–—]$/, '');

export const isTableRule = ({ text }: Line): boolean => isDivider(text) && text.includes('|');

/** The row above the first rule is the header. Prose around the tables is no card. */
function markdownTable(lines: readonly Line[]): Table {
  const rows = lines.map((line, at): Row => {
    const cells = line.text.replace(/^\||(?<!\\)\|$/g, '').split(/(?<!\\)\|/);
    const next = lines[at + 1];
    const isHeader = next && isTableRule(next);
    const isProse = !line.text.includes('|') || isMarkedHeading(cells[0]?.trim() ?? '');
    if (isProse || isTableRule(line)) return heading(line);
    return {
      number: line.number,
      cells: cells.map(withoutMarkdown),
      ...(isHeader && { isHeading: true }),
    };
  });
  const header = rows[lines.findIndex(isTableRule) - 1];
  if (!header) return { rows };
  return {
    rows: rows.map((row) => (row === header ? { ...row, isHeading: false } : row)),
    hasHeader: true,
  };
}

/** A phrase or a word in capitals, above a list that is otherwise plain, is its title. */
function wordRows(lines: readonly Line[]) {
  const [first, second, third] = lines;
  const isSetApart = first?.text.includes(' ') && second?.isApart && third && !third.isApart;
  return lines.map((line) =>
    line === first && isSetApart
      ? heading(line)
      : rowOf(line, line.text.replace(/^"([^"]*)"$/, '$1')),
  );
}

/** How each layout becomes a table. */
export const LAYOUTS: Record<Layout, (list: List, separator: string) => Table> = {
  /** One pair a line, with a separator between its sides. */
  separated: ({ text, lines }, separator) => ({ rows: splitSeparated(text, lines, separator) }),
  /** The same, where an answer may run on over the lines below it. */
  wrapped: ({ text, lines }, separator) => ({
    rows: joinWrapped(splitSeparated(text, lines, separator), lines),
  }),
  markdown: ({ lines }) => markdownTable(lines),
  /** Each side begins with its label, on one line or on two. */
  labelled: ({ lines }) => ({ rows: labelledRows(lines), hasHeader: false }),
  alternating: ({ lines }) => ({ rows: rowsOfGroups(alternating(lines)) }),
  /** The first line of each block pairs with the rest of it. */
  blocks: ({ lines }) => ({ rows: rowsOfGroups(blocksOf(lines)) }),
  /** Each line gives twins. */
  words: ({ lines }) => ({ rows: wordRows(lines) }),
  decklist: ({ text }) => readDecklist(text.split('\n').map(tidy)),
};
