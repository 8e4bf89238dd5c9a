import { openCsv } from '../csv/csv.js';
import { hasDirectives } from '../csv/directives.js';
import { DELIMITERS, isDelimited } from '../csv/split.js';
import { KEY_COLUMN } from '../../deck/columns.js';
import type { Choices, Source } from '../source.js';
import { namesColumns } from '../table/names.js';
import { readTable } from '../table/read.js';
import { textOf, type About } from '../table/table.js';
import { refuseIfNotAList } from '../text/not-a-list.js';
import { LAYOUTS, withoutEmphasis, type List } from './layouts.js';
import { linesOf } from './lines.js';
import { hasMark } from './marks.js';
import { candidatesFor, type Candidate } from './scores.js';
import { ROW_ENDS, symbolsIn } from './separated.js';

const LEAST_WORTH_OFFERING = 0.2;
const COMPARED_LINES = 50;
const MIN_WORDS_ON_A_LINE = 3;

/** Quizlet can put a whole set on one line, and so can anyone with a few words: `apple, pear, lemon`. */
function unfolded(line: string): string {
  const signs = [...symbolsIn(line), ...ROW_ENDS, '\t'].filter((sign) => line.includes(sign));
  const cut = (end: string) => line.split(end).filter((piece) => piece.trim());
  const arePairs = (pieces: string[]) =>
    pieces.length > 1 &&
    (pieces.every(hasMark) || signs.some((sign) => pieces.every((piece) => piece.includes(sign))));
  const pairs = signs
    .filter((sign) => sign !== '\t')
    .map(cut)
    .find(arePairs);
  if (pairs) return pairs.join('\n');

  const words = cut(signs[0] ?? '\n');
  // In “bay,a wide, calm inlet” the first comma is unlike the others.
  const isPair = !words[1]?.startsWith(' ') && words.slice(2).some((word) => word.startsWith(' '));
  const isRow =
    isPair || hasMark(line) || /[\t"]/.test(line) || namesColumns(words.map((word) => word.trim()));
  return words.length < MIN_WORDS_ON_A_LINE || isRow ? line : words.join('\n');
}

function withoutLabels({ text, lines }: List): List {
  const labels = new Map(lines.map(({ number, label }) => [number, label]));
  const bare = text.split('\n').map((line, at) => {
    const label = labels.get(at + 1);
    return label ? line.trimStart().slice(label.length) : line;
  });
  return {
    text: bare.join('\n'),
    lines: lines.map((line) => ({ ...line, text: line.text.slice(line.label.length) })),
  };
}

/** What the user chose, with the best guess for what they left open. */
function chosenOf(candidates: readonly Candidate[], { layout, separator }: Choices) {
  const wanted =
    layout ?? (separator === undefined ? undefined : separator ? 'separated' : 'words');
  const best = candidates.find((one) => !wanted || one.layout === wanted);
  const chosen = wanted ?? best?.layout ?? 'words';
  if (chosen !== 'separated' && chosen !== 'wrapped') return { layout: chosen };
  const likeliest = best?.separator ?? candidates.find((one) => one.separator)?.separator;
  return { layout: chosen, separator: separator === '' ? likeliest : (separator ?? likeliest) };
}

/** Whether the labels hold the separator, or begin the cells of a table, as in `1. Mai,May Day`. */
const keepsLabels = ({ lines }: List, separator = '') =>
  lines.some(({ text, label }) => {
    if (!label || label.includes('\t') || !separator.replaceAll(' ', '')) return false;
    const isCell =
      DELIMITERS.includes(separator) && isDelimited(text, separator) && /^[\d-]/.test(label);
    return (
      isCell ||
      (label.includes(separator) && !text.includes(separator, label.length) && !hasMark(text))
    );
  });

/** Opens text that was typed or pasted, or a document's paragraphs. It is the only reader that guesses. */
export function openText(whole: string, about: About = {}): Source {
  const { name = '' } = about;
  refuseIfNotAList(whole, name);
  const plain = /\.(?:md|markdown)$/i.test(name) ? withoutEmphasis(whole) : whole;
  // A code fence, as chats put around a list, leaves its line empty.
  const written = plain.replace(/^\uFEFF|^```.*/gm, '').replace(/\r\n?/g, '\n');
  const isExported = written.trimStart().replace('"', '').startsWith(KEY_COLUMN);
  if (hasDirectives(written) || isExported) return openCsv(written, about);

  const asWritten = linesOf(written, name);
  const text = asWritten.length === 1 ? unfolded(written.trim()) : written;
  const list = { text, lines: text === written ? asWritten : linesOf(text, name) };
  const hasLabels = list.lines.some(({ label }) => label);
  const bare = hasLabels ? withoutLabels(list) : list;
  const candidates = candidatesFor(list, bare);

  /** The best reading that gives other cards: marks stand in for each other, and so often agree. */
  function nextBest(way: Omit<Candidate, 'score'>) {
    const lines = bare.lines.slice(0, COMPARED_LINES);
    const start = { lines, text: bare.text.split('\n', lines.at(-1)?.number).join('\n') };
    const cellsOf = ({ layout, separator = '' }: typeof way) =>
      LAYOUTS[layout](start, separator)
        .rows.flatMap(
          ({ cells, isHeading }) =>
            (isHeading ? [] : cells.map((cell) => textOf(cell).trim())).join('\t') || [],
        )
        .join('\n');
    const taken = cellsOf(way);
    return candidates.find((one) => one.score >= LEAST_WORTH_OFFERING && cellsOf(one) !== taken);
  }

  return {
    read(choices = {}) {
      const way = chosenOf(candidates, choices);
      const isDecklist = way.layout === 'decklist';
      const unnumbered =
        hasLabels && !isDecklist
          ? (choices.unnumbered ?? !keepsLabels(list, way.separator))
          : undefined;
      const table = LAYOUTS[way.layout](unnumbered ? bare : list, way.separator ?? '');
      const reading = readTable(table, about, choices);
      const other = nextBest(way);
      return {
        ...reading,
        choices: { ...reading.choices, ...way, ...(unnumbered !== undefined && { unnumbered }) },
        alternative: other && { layout: other.layout, separator: other.separator },
      };
    },
  };
}
