import { DELIMITERS, isDelimited, unquotedLines } from '../csv/split.js';
import { entryOf, isDeckHeading } from '../decklist/lines.js';
import type { Layout } from '../source.js';
import { pileNamed } from '../table/counted.js';
import { countUp, shareOf } from '../table/evidence.js';
import type { Line } from './lines.js';
import { isTableRule } from './markdown.js';
import { findMark, hasMark, MARKS, MIXABLE, PROSE, symbolsIn } from './marks.js';
import { blocksOf, contrastOf, inTwos, labelledRows } from './stacked.js';

/** One way to read a list. Its score is a weight, times the share of the lines that it explains. */
export interface Candidate {
  readonly layout: Layout;
  readonly separator?: string;
  readonly score: number;
}

/** The separators have their weights in `MARKS`, from 1 for a tab to 0.5 for brackets. */
const WEIGHTS = {
  markdown: 1.2,
  labelled: 1.1,
  /** With `4x`, `SB:`, a set or a sideboard. */
  markedDecklist: 1.05,
  symbols: 0.99,
  decklist: 0.9,
  blocks: 0.86,
  alternating: 0.85,
  doubtful: 0.7,
  words: 0.45,
  /** Never taken unasked, but worth an offer. */
  possible: 0.3,
};

/** Such as x-ray, well-known, check-in and 1914-1918. */
const COMPOUND =
  /^(?:\p{L}|well|self|non|ex|co|re|pre|anti|half|\w+ty)-|-(?:in|out|up|off|on)$|\d-\d|^\d+-\p{L}{3}$|-.*-/u;

/** `dog-Hund` is a pair and `ice-cream` is not. It shows in unlike halves, or in a list that is long. */
const areHyphenated = (texts: readonly string[]) =>
  shareOf(texts, (text) => COMPOUND.test(text)) >= 0.2 ||
  (texts.length < 6 && texts.filter((text) => /-.*[^a-z]/.test(text)).length < 2);

/** How much one line says for a separator. */
function weightOn(text: string, separator: string) {
  const { weight, doubtful } = MARKS[separator] ?? { weight: WEIGHTS.symbols };
  const found = findMark(text, separator);
  if (!found && MIXABLE.includes(separator) && hasMark(text)) return 0.88 * weight;
  if (!found) return doubtful?.test(text) ? WEIGHTS.doubtful : 0;
  if (DELIMITERS.includes(separator) && !isDelimited(text, separator)) return PROSE;
  // What comes first on the line is the separator, and what follows is part of the meaning.
  const head = `${text.slice(0, found.index)} `;
  const isLater = hasMark(head) || DELIMITERS.some((sign) => isDelimited(head, sign));
  return isLater && separator !== '\t' ? 0.92 * weight : weight;
}

/** Each separator by itself, and with the lines that lack it as the rest of the answer above. */
function separated(lines: readonly Line[]): Candidate[] {
  const texts = unquotedLines(lines.map(({ raw }) => raw).join('\n'));
  const separators = new Set([...Object.keys(MARKS), ...texts.slice(0, 10).flatMap(symbolsIn)]);
  return [...separators].flatMap((separator): Candidate[] => {
    const trimmed = texts.map((text) => (separator === '\t' ? text : text.trim()));
    if (
      !trimmed.some((text) => findMark(text, separator) ?? MARKS[separator]?.doubtful?.test(text))
    )
      return [];
    const all = trimmed.map((text) => weightOn(text, separator));
    // A title above the list says nothing against its separator.
    const weights = all.length > 2 && all[0] === 0 ? all.slice(1) : all;
    const mean = weights.reduce((sum, weight) => sum + weight, 0) / (weights.length || 1);
    const score =
      separator === '-' && areHyphenated(trimmed) ? Math.min(mean, WEIGHTS.possible) : mean;
    const plain = { layout: 'separated', separator, score } as const;
    const loose = texts.slice(-weights.length).filter((_, at) => !weights[at]);
    if (loose.length === 0 || (weights[0] ?? 0) <= PROSE) return [plain];

    // A spreadsheet has a tab on every line, so only Quizlet's longer answers have lines without.
    const runsOn =
      separator === '\t' || shareOf(loose, (text) => /^\s|^\p{Ll}.* .* /u.test(text)) > 0.5;
    const gain =
      runsOn && weights.length - loose.length > 1 ? (0.6 * loose.length) / weights.length : -0.01;
    return [plain, { layout: 'wrapped', separator, score: score + gain }];
  });
}

/** Counts repeat and go up and down, where the numbers of a word list only rise. */
function decklistScore(texts: readonly string[]) {
  const cards = texts.filter((text, at) => !isDeckHeading(text) && (at > 0 || entryOf(text)));
  const entries = cards.flatMap((text) => entryOf(text) ?? []);
  const share = entries.length / (cards.length || 1);
  const isMarked =
    texts.some((text) => pileNamed(text) && !entryOf(text)) ||
    shareOf(cards, (text) => /^(?:SB:|\d+[x×] \D)|\([A-Z\d]{3,5}\) \d|\D [x×]\d+$/.test(text)) >
      0.3;
  if (share < 0.7) return 0;
  if (isMarked) return share * WEIGHTS.markedDecklist;

  const counts = entries.map(({ count }) => Number(count));
  const rise = counts.length > 2 && counts.every((count, at) => count > (counts[at - 1] ?? -1));
  const areNames = shareOf(entries, ({ name }) => /^[\p{Lu}\p{Lo}]/u.test(name)) > 0.8;
  const arePairs = shareOf(cards, (text) => /\s[-–=]\s|\t|[,;]\S/.test(text)) > 0.5;
  const isLikely = areNames && !arePairs && !rise && !countUp(counts);
  return share * (isLikely ? WEIGHTS.decklist : WEIGHTS.possible);
}

/** A block of several pairs is a section of the list, and no card. */
function blocksScore(lines: readonly Line[]) {
  const all = blocksOf(lines);
  const blocks = all.filter((block, at) => !block[0]?.isHeading && (at > 0 || block.length > 1));
  const isPair = ({ text }: Line) => hasMark(text) || text.includes('\t');
  const cards = shareOf(blocks, (block) => block.filter(isPair).length < 2);
  const likeness = Math.max(
    shareOf(blocks, ({ length }) => length === 2),
    contrastOf(all),
  );
  return blocks.length > 1 ? WEIGHTS.blocks * cards * likeness ** 2 : 0;
}

/** Every way to read these lines, the best first. They come without their numbers or bullets. */
export function candidatesFor(lines: readonly Line[]): Candidate[] {
  const body = lines.filter(({ isHeading }) => !isHeading);
  const isTable =
    lines.some(isTableRule) || shareOf(body, ({ text }) => /^\|.*\|$/.test(text)) > 0.5;
  const labelled = labelledRows(body).filter((row, at) => at > 0 || row.cells.length > 1);
  const isEven = body.length > 2 && body.length % 2 === 0;
  const candidates: Candidate[] = [
    { layout: 'markdown', score: isTable ? WEIGHTS.markdown : 0 },
    {
      layout: 'labelled',
      score: WEIGHTS.labelled * shareOf(labelled, ({ cells }) => cells.length > 1),
    },
    { layout: 'decklist', score: decklistScore(lines.map(({ label = '', text }) => label + text)) },
    ...separated(body),
    { layout: 'blocks', score: blocksScore(lines) },
    {
      layout: 'alternating',
      score: Math.max(
        WEIGHTS.alternating * contrastOf(inTwos(lines)) ** 2,
        isEven ? 0.9 * WEIGHTS.possible : 0,
      ),
    },
    { layout: 'words', score: WEIGHTS.words },
  ];
  return candidates.sort((a, b) => b.score - a.score);
}
