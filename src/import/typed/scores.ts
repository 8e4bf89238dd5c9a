import { DELIMITERS, isDelimited, unquotedLines } from '../csv/split.js';
import { entryOf, isDeckHeading } from '../decklist/lines.js';
import type { Layout } from '../source.js';
import { pileNamed } from '../table/counted.js';
import { countUp, looksLikeHeading, shareOf } from '../table/evidence.js';
import {
  alternating,
  blocksOf,
  contrastOf,
  isTableRule,
  sideLabelsIn,
  type List,
} from './layouts.js';
import type { Line } from './lines.js';
import { BRACKETS, findMark, GAP, hasMark, MARKS } from './marks.js';
import { symbolsIn } from './separated.js';

/** One way to read a list. Its score is its weight, times the share of the lines that it explains. */
export interface Candidate {
  readonly layout: Layout;
  readonly separator?: string;
  readonly score: number;
}

/** How much it says for a reading that it explains a line. */
const WEIGHTS = {
  markdown: 1.1,
  labelled: 1.05,
  /** With `4x`, `SB:`, a set or a sideboard. */
  markedDecklist: 1.03,
  tab: 1,
  symbols: 0.99,
  mark: 0.98,
  /** A `;`, `|` or `,` with no space after it, as a program writes it. */
  delimiter: 0.97,
  decklist: 0.9,
  blocks: 0.86,
  alternating: 0.85,
  hyphen: 0.76,
  /** What prose has too: a comma with its space, or a slash. */
  punctuation: 0.75,
  gap: 0.7,
  brackets: 0.5,
  words: 0.45,
  /** Never taken unasked, but worth an offer. */
  possible: 0.3,
};

const SAMPLE_LINES = 300;
const SAMPLE_LINE_LENGTH = 500;
const PUNCTUATION = ['；', '，', '｜', ' / ', ' ~ ', ' > ', ' \\ ', ' • ', ' · '];

/** Such as x-ray, well-known, check-in and 1914-1918. */
const COMPOUND =
  /^(?:\p{L}|well|self|non|ex|co|re|pre|anti|half|\w+ty)-|-(?:in|out|up|off|on)$|\d-\d|^\d+-\p{L}{3}$|-.*-/u;
const HYPHENATED = /^[^-,;]*[^-,;\s]-[^-\s]/;

/** `dog-Hund` is a pair and `ice-cream` is not, which shows only in a difference between the halves, or in numbers. */
function hyphenWeight(texts: readonly string[]) {
  const differ = shareOf(texts, (text) => /-.*[^a-z]|[^\p{sc=Latin}].*-/u.test(text));
  const isLikely =
    shareOf(texts, (text) => COMPOUND.test(text)) < 0.2 && (differ > 0.5 || texts.length > 5);
  return isLikely && texts.length > 1 ? WEIGHTS.hyphen : WEIGHTS.possible;
}

/** For each separator, how much a line says for it. */
function separatorsFor(texts: readonly string[]) {
  const having = (sign: string, weight: number) =>
    [sign, (text: string) => (text.includes(sign) ? weight : 0)] as const;
  const hyphen = hyphenWeight(texts);
  return new Map<string, (text: string) => number>([
    having('\t', WEIGHTS.tab),
    ...DELIMITERS.slice(1).map(
      (sign) =>
        [
          sign,
          (text: string) => {
            if (!text.replace(/\|\||;;(?=\S)/g, '').includes(sign)) return 0;
            return isDelimited(text, sign) ? WEIGHTS.delimiter : WEIGHTS.punctuation;
          },
        ] as const,
    ),
    ...texts
      .slice(0, 10)
      .flatMap(symbolsIn)
      .map((symbols) => having(symbols, WEIGHTS.symbols)),
    ...MARKS.filter((mark) =>
      texts.some((text) => findMark(text, mark) ?? mark.doubtful?.test(text)),
    ).map(
      (mark) =>
        [
          mark.separator,
          (text: string) => {
            const found = findMark(text, mark);
            if (!found && hasMark(text)) return 0.88 * WEIGHTS.mark;
            if (!found) return mark.doubtful?.test(text) ? WEIGHTS.gap : 0;
            // What comes first on the line is the separator, and what follows is part of the meaning.
            const head = text.slice(0, found.index);
            const isLater =
              hasMark(head) || DELIMITERS.some((sign) => isDelimited(`${head} `, sign));
            const isSpaced = /\s/.test(text.slice(found.index, found.index + found[0].length + 1));
            return WEIGHTS.mark * (isLater ? 0.91 : isSpaced ? 1 : 0.98);
          },
        ] as const,
    ),
    ...PUNCTUATION.map((sign) => having(sign, WEIGHTS.punctuation)),
    ['-', (text) => (HYPHENATED.test(text) ? hyphen : 0)],
    [GAP.separator, (text) => (findMark(text, GAP) ? WEIGHTS.gap : 0)],
    [BRACKETS.separator, (text) => (findMark(text, BRACKETS) ? WEIGHTS.brackets : 0)],
  ]);
}

const mean = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** Each separator by itself, and with the lines that lack it as the rest of the answer above. */
function separated(lines: readonly Line[], raw: string): Candidate[] {
  // A quoted cell may hold any separator, and run over many lines.
  const isQuoted = /(?:^|[\t,;|] ?)"/m.test(raw);
  const entries = isQuoted
    ? unquotedLines(raw)
        .filter((text) => !looksLikeHeading(text))
        .map((text) => ({ text, isApart: true, isIndented: false, label: '' }))
    : lines;
  const texts = entries.map(({ text }) => text);
  return [...separatorsFor(texts)].flatMap(([separator, weightOf]): Candidate[] => {
    const weights = texts.map(weightOf);
    // A title above the list says nothing against its separator.
    const start = weights[0] || weights.length < 3 ? 0 : 1;
    const score = mean(weights.slice(start)) - start / 1000;
    const loose = entries.filter(
      ({ isApart, label }, at) => at > start && !weights[at] && !isApart && !label,
    );
    const plain = { layout: 'separated', separator, score } as const;
    if (loose.length === 0 || !weights[start]) return [plain];

    // A spreadsheet has a tab on every line, so only Quizlet's longer answers have lines without.
    const runsOn = shareOf(
      loose,
      ({ text, isIndented }) => separator === '\t' || isIndented || /^\p{Ll}.* .* /u.test(text),
    );
    const isLikely =
      runsOn > 0.5 && weights.filter(Boolean).length > 1 && (weights[start] ?? 0) > 0.9;
    const gain = isLikely ? (0.6 * loose.length) / entries.length : -0.01;
    return [plain, { layout: 'wrapped', separator, score: score + gain }];
  });
}

function labelledScore(lines: readonly Line[]) {
  const labels = lines.flatMap(({ text }) => sideLabelsIn(text).slice(0, 2));
  const isUsed = (wanted: string) => {
    const words = labels.filter(({ side }) => side === wanted).map(({ word }) => word);
    const commonest = words.filter((word) => word === words[0]).length;
    return (
      commonest > 0.8 * words.length &&
      (commonest > 1 ? 5 * commonest >= lines.length : lines.length <= 2)
    );
  };
  return isUsed('face') && isUsed('match') ? WEIGHTS.labelled : 0;
}

/** Counts repeat and go up and down, where the numbers of a word list only rise. */
function decklistScore(texts: readonly string[]) {
  const cards = texts.filter((text, at) => !isDeckHeading(text) && (at > 0 || entryOf(text)));
  const entries = cards.flatMap((text) => entryOf(text) ?? []);
  const counts = entries.map(({ count }) => Number(count));
  const share = entries.length / (cards.length || 1);
  const isMarked =
    texts.some((text) => pileNamed(text) && !entryOf(text)) ||
    shareOf(cards, (text) => /^(?:SB:|\d+[x×] \D)|\([A-Z\d]{3,5}\) \d| [x×]\d+$/.test(text)) > 0.3;
  const areNames = shareOf(entries, ({ name }) => /^[\p{Lu}\p{Lo}]/u.test(name)) > 0.8;
  const rise = counts.length > 2 && counts.every((count, at) => count > (counts[at - 1] ?? -1));
  const arePairs = shareOf(cards, (text) => /\s[-–=]\s|\t|[,;]\S/.test(text)) > 0.5;
  if (share < 0.7 || (arePairs && !isMarked)) return share * WEIGHTS.possible * 0.5;
  if (isMarked) return share * WEIGHTS.markedDecklist;
  const isNumbered = rise || (counts.length > 1 && countUp(counts));
  return share * (areNames && !isNumbered ? WEIGHTS.decklist : WEIGHTS.possible);
}

/** Every way to read a list, the best first. `bare` is the list without its numbers or bullets. */
export function candidatesFor(list: List, bare: List): Candidate[] {
  const sampleOf = ({ lines }: List) =>
    lines
      .slice(0, SAMPLE_LINES)
      .map((line) => ({ ...line, text: line.text.slice(0, SAMPLE_LINE_LENGTH) }));
  const lines = sampleOf(bare);
  const body = lines.filter(({ isHeading }) => !isHeading);
  // A lone line at the top is a title.
  const blocks = blocksOf(lines).filter(
    (block, at) => !block[0]?.isHeading && (at > 0 || block.length > 1),
  );
  const inTwos = shareOf(blocks, ({ length }) => length === 2);
  // A block of several pairs is a section of the list.
  const areCards = shareOf(
    blocks,
    (block) => block.filter(({ text }) => hasMark(text) || text.includes('\t')).length < 2,
  );
  const isTable =
    lines.some(isTableRule) || shareOf(body, ({ text }) => /^\|.*\|$/.test(text)) > 0.5;

  const candidates: Candidate[] = [
    { layout: 'markdown', score: isTable ? WEIGHTS.markdown : 0 },
    { layout: 'labelled', score: labelledScore(lines) },
    { layout: 'decklist', score: decklistScore(sampleOf(list).map(({ text }) => text)) },
    ...separated(body, bare.text),
    {
      layout: 'blocks',
      score:
        blocks.length > 1
          ? WEIGHTS.blocks * areCards * Math.max(inTwos, contrastOf(blocks)) ** 2
          : 0,
    },
    {
      layout: 'alternating',
      score: Math.max(
        WEIGHTS.alternating * contrastOf(alternating(lines)) ** 2,
        body.length % 2 ? 0 : 0.9 * WEIGHTS.possible,
      ),
    },
    { layout: 'words', score: WEIGHTS.words },
  ];
  return candidates.sort((a, b) => b.score - a.score);
}
