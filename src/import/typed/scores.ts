import { DELIMITERS, isDelimited, unquotedLines } from '../csv/split.js';
import { entryOf, isDeckHeading } from '../decklist/lines.js';
import type { Layout } from '../source.js';
import { pileNamed } from '../table/counted.js';
import { countUp, shareOf } from '../table/evidence.js';
import { withPlainSpaces, type Line } from './lines.js';
import { isTableRule } from './markdown.js';
import {
  findMark,
  findSign,
  hasMark,
  LONE_SIGNS,
  MARKS,
  MIXABLE,
  PROSE,
  symbolsIn,
} from './marks.js';
import { blocksOf, cardsAmong, contrastOf, inTwos, labelledRows } from './stacked.js';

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
  /** A separator that may also be a minus or a ratio. */
  doubtful: 0.7,
  words: 0.45,
  /** Never taken unasked, but worth an offer. */
  possible: 0.3,
};

/** A line that has another of the marks that may be mixed counts for this much. */
const STAND_IN = 0.88;
/** What comes first on a line is the separator, and a later mark is part of the meaning. */
const LATER = 0.92;
/** A line without a tab counts for this much as the rest of the answer above. */
const RUN_ON = 0.6;

/** Such as x-ray, well-known, check-in, 1914-1918 and mother-in-law. */
const COMPOUND =
  /^(?:\p{L}|well|self|non|ex|co|re|pre|anti|half|\w+ty)-|-(?:in|out|up|off|on)$|\d-\d|-.*-/u;
/** Such as `dog-Hund`, `one-1` and `dog - Hund`. */
const UNLIKE_HALVES = /\s-|-.*[^a-z]/;

/** `dog-Hund` is a pair and `ice-cream` is not. It shows in unlike halves, or in a list that is long. */
const areHyphenated = (texts: readonly string[]) =>
  shareOf(texts, (text) => COMPOUND.test(text)) >= 0.2 ||
  (texts.length < 6 && texts.filter((text) => UNLIKE_HALVES.test(text)).length < 2);

/** How much one line says for a separator. */
function weightOn(text: string, separator: string) {
  const { weight } = MARKS[separator] ?? { weight: WEIGHTS.symbols };
  const found = findMark(text, separator);
  if (!found && MIXABLE.includes(separator) && hasMark(text)) return STAND_IN * weight;
  if (!found) return findSign(text, separator) ? WEIGHTS.doubtful : 0;
  if (DELIMITERS.includes(separator) && !isDelimited(text, separator)) return PROSE;
  const head = `${text.slice(0, found.index)} `;
  const isLater = hasMark(head) || DELIMITERS.some((sign) => isDelimited(head, sign));
  return isLater && separator !== '\t' ? LATER * weight : weight;
}

/** A separator by itself, and with the lines that lack it as the rest of the answer above. */
function separatedBy(separator: string, texts: readonly string[]): Candidate[] {
  const all = texts.map((text) => weightOn(text, separator));
  // A title above the list says nothing against its separator.
  const weights = all.length > 2 && all[0] === 0 ? all.slice(1) : all;
  const mean = weights.reduce((sum, weight) => sum + weight, 0) / weights.length;
  const score = separator === '-' && areHyphenated(texts) ? Math.min(mean, WEIGHTS.possible) : mean;
  // A spreadsheet has a tab on every line, so only Quizlet's longer answers have lines without.
  const runsOn = separator === '\t' && weights.filter(Boolean).length > 1;
  const gain = runsOn ? RUN_ON * shareOf(weights, (weight) => weight === 0) : 0;
  return [
    { layout: 'separated', separator, score },
    { layout: 'wrapped', separator, score: score + gain },
  ];
}

function separated(lines: readonly Line[]): Candidate[] {
  const texts = unquotedLines(lines.map(({ raw }) => raw).join('\n')).map(withPlainSpaces);
  return [...new Set([...Object.keys(MARKS), ...texts.slice(0, 10).flatMap(symbolsIn)])]
    .filter((separator) => texts.some((text) => findSign(text, separator)))
    .flatMap((separator) => separatedBy(separator, texts));
}

/** A lone space or slash on most lines. */
const loneSigns = (lines: readonly Line[]): Candidate[] =>
  Object.entries(LONE_SIGNS)
    .filter(([, form]) => shareOf(lines, ({ text }) => form.test(text)) > 0.6)
    .map(([separator]) => ({ layout: 'separated', separator, score: WEIGHTS.possible }));

const DECKLIST_SIGN = /^(?:SB:|\d+[x×] \D)|\([A-Z\d]{3,5}\) \d|\D [x×]\d+$/;
const CARD_NAME = /^[\p{Lu}\p{Lo}]/u;
const PAIR_SIGN = /\s[-–=]\s|\t|[,;]\S/;

/** Counts repeat and go up and down, where the numbers of a word list only rise. */
function decklistScore(texts: readonly string[]) {
  const cards = texts.filter((text, at) => !isDeckHeading(text) && (at > 0 || entryOf(text)));
  const entries = cards.flatMap((text) => entryOf(text) ?? []);
  const share = entries.length / (cards.length || 1);
  const isMarked =
    texts.some((text) => pileNamed(text) && !entryOf(text)) ||
    shareOf(cards, (text) => DECKLIST_SIGN.test(text)) > 0.3;
  if (share < 0.7) return 0;
  if (isMarked) return share * WEIGHTS.markedDecklist;

  const counts = entries.map(({ count }) => Number(count));
  const rise = counts.length > 2 && counts.every((count, at) => count > (counts[at - 1] ?? -1));
  const areNames = shareOf(entries, ({ name }) => CARD_NAME.test(name)) > 0.8;
  const arePairs = shareOf(cards, (text) => PAIR_SIGN.test(text)) > 0.5;
  const isLikely = areNames && !arePairs && !rise && !countUp(counts);
  return share * (isLikely ? WEIGHTS.decklist : WEIGHTS.possible);
}

/** A block of several pairs is a section of the list, and no card. */
function blocksScore(lines: readonly Line[]) {
  const blocks = cardsAmong(blocksOf(lines));
  const isPair = ({ text }: Line) => hasMark(text) || text.includes('\t');
  const cards = shareOf(blocks, (block) => block.filter(isPair).length < 2);
  const likeness = Math.max(
    shareOf(blocks, ({ length }) => length === 2),
    contrastOf(blocks),
  );
  return WEIGHTS.blocks * cards * likeness ** 2;
}

/** Every way to read these lines, the best first. They come without their numbers or bullets. */
export function candidatesFor(lines: readonly Line[]): Candidate[] {
  const body = lines.filter(({ isHeading }) => !isHeading);
  const isTable = lines.some(isTableRule);
  const labelled = labelledRows(body).filter((row, at) => at > 0 || row.cells.length > 1);
  const candidates: Candidate[] = [
    { layout: 'markdown', score: isTable ? WEIGHTS.markdown : 0 },
    {
      layout: 'labelled',
      score: WEIGHTS.labelled * shareOf(labelled, ({ cells }) => cells.length > 1),
    },
    { layout: 'decklist', score: decklistScore(lines.map(({ label = '', text }) => label + text)) },
    ...separated(body),
    ...loneSigns(body),
    { layout: 'blocks', score: blocksScore(lines) },
    {
      layout: 'alternating',
      score: Math.max(WEIGHTS.alternating * contrastOf(inTwos(lines)) ** 2, 0.9 * WEIGHTS.possible),
    },
    { layout: 'words', score: WEIGHTS.words },
  ];
  return candidates.sort((a, b) => b.score - a.score);
}
