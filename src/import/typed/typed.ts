import { MAX_CHARACTERS } from '../../deck/deck.js';
import { openCsv } from '../csv/csv.js';
import { hasDirectives } from '../csv/directives.js';
import { DELIMITERS, isDelimited, isExported } from '../csv/split.js';
import { readDecklist } from '../decklist/lines.js';
import type { Choices, Layout, Source } from '../source.js';
import { shareOf } from '../table/evidence.js';
import { readTable } from '../table/read.js';
import { textOf, type About, type Table } from '../table/table.js';
import { refuseIfNotAList } from '../text/not-a-list.js';
import { joined, linesOf, rowOf, tidy, withoutLabel, type Line } from './lines.js';
import { markdownTable, withoutEmphasis } from './markdown.js';
import { candidatesFor, type Candidate } from './scores.js';
import { splitSeparated, splitWrapped } from './separated.js';
import { blocksOf, inTwos, labelledRows, rowsOfGroups } from './stacked.js';

type Way = Omit<Candidate, 'score'>;

const SAMPLE_LINES = 200;
/** Enough for the longest first side, and the separator after it. */
const SAMPLE_LINE_LENGTH = MAX_CHARACTERS + 100;
const LEAST_WORTH_OFFERING = 0.2;

/** Chats put a code fence around a list. */
const FENCE_OR_BOM = /^\uFEFF|^```.*/gm;
const NUMBER_OR_MINUS = /^[\d-][^\t]*$/;

const WORD_END = /[,;，、]/;

/** As in `cat, guinea pig, dog`, and not in a sentence with commas. */
function hasSeveralWords({ text }: Line) {
  const pieces = text.split(WORD_END);
  return pieces.length > 2 && pieces.every((piece) => piece.trim().split(' ').length < 3);
}

/** A phrase that is set apart above the words is their title. */
function wordRows(lines: readonly Line[]) {
  const [first, second, third] = lines;
  const hasTitle = first?.text.includes(' ') && second?.isApart && third?.isApart === false;
  const isListed = shareOf(lines, hasSeveralWords) > 0.5;
  return lines.flatMap((line) => {
    const isHeading = (line === first && hasTitle) || line.isHeading;
    const words = isListed && !isHeading ? line.text.split(WORD_END).filter(Boolean) : [line.text];
    return words.map((word) => ({ ...rowOf(line, word), isHeading }));
  });
}

/** How each layout becomes a table. `scores.ts` says which of them a text has. */
const LAYOUTS: Record<Layout, (lines: readonly Line[], separator: string) => Table> = {
  separated: (lines, separator) => ({ rows: splitSeparated(lines, separator) }),
  wrapped: (lines, separator) => ({ rows: splitWrapped(lines, separator) }),
  markdown: markdownTable,
  labelled: (lines) => ({ rows: labelledRows(lines), hasHeader: false }),
  alternating: (lines) => ({ rows: rowsOfGroups(inTwos(lines)) }),
  blocks: (lines) => ({ rows: rowsOfGroups(blocksOf(lines)) }),
  words: (lines) => ({ rows: wordRows(lines) }),
  decklist: (lines) => readDecklist(joined(lines).split('\n').map(tidy)),
};

/** What the user chose, with the best guess for what they left open. */
function wayOf(candidates: readonly Candidate[], { layout, separator }: Choices): Way {
  const implied = separator === undefined ? candidates[0]?.layout : separator && 'separated';
  const chosen = layout ?? (implied || 'words');
  if (chosen !== 'separated' && chosen !== 'wrapped') return { layout: chosen };
  return {
    layout: chosen,
    separator: separator ?? candidates.find((one) => one.separator)?.separator ?? '\t',
  };
}

/** The best way that gives other cards. Marks stand in for each other, and so often agree. */
function nextBest(candidates: readonly Candidate[], taken: Way, lines: readonly Line[]) {
  const cardsOf = ({ layout, separator = '' }: Way) =>
    LAYOUTS[layout](lines, separator)
      .rows.filter(({ isHeading }) => !isHeading)
      .map(({ cells }) => JSON.stringify(cells.map((cell) => textOf(cell).trim())))
      .join('\n');
  const cards = cardsOf(taken);
  const other = candidates.find(
    (one) => one.score >= LEAST_WORTH_OFFERING && cardsOf(one) !== cards,
  );
  return other && { layout: other.layout, separator: other.separator };
}

/** Whether the label begins a table's cell, as in `1. Mai,May Day` and `- 3,minus three`. */
const isPartOfCell = ({ text, label = '' }: Line, separator = '') =>
  NUMBER_OR_MINUS.test(label) && DELIMITERS.includes(separator) && isDelimited(text, separator);

/** Opens text that was typed or pasted, or a document's paragraphs. It is the only reader that guesses. */
export function openText(written: string, about: About = {}): Source {
  const { name = '' } = about;
  refuseIfNotAList(written, name);
  const text = written.replace(FENCE_OR_BOM, '');
  if (hasDirectives(text) || isExported(text)) return openCsv(text, about);

  const lines = linesOf(name.toLowerCase().endsWith('.md') ? withoutEmphasis(text) : text, name);
  const bare = lines.map(withoutLabel);
  const cut = (whole: string) => whole.slice(0, SAMPLE_LINE_LENGTH);
  const sample = bare
    .slice(0, SAMPLE_LINES)
    .map((line) => ({ ...line, text: cut(line.text), raw: cut(line.raw) }));
  const candidates = candidatesFor(sample);

  return {
    read(choices = {}) {
      const way = wayOf(candidates, choices);
      const hasLabels = way.layout !== 'decklist' && lines.some(({ label }) => label);
      const { unnumbered = !lines.some((line) => isPartOfCell(line, way.separator)) } = choices;
      const table = LAYOUTS[way.layout](
        hasLabels && unnumbered ? bare : lines,
        way.separator ?? '',
      );
      const reading = readTable(table, about, choices);
      return {
        ...reading,
        choices: { ...reading.choices, ...way, ...(hasLabels && { unnumbered }) },
        alternative: nextBest(candidates, way, sample),
      };
    },
  };
}
