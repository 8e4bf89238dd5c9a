import { shareOf, wordsIn } from '../table/evidence.js';
import { roleNamed } from '../table/names.js';
import type { Row } from '../table/table.js';
import { rowOf, tidy, type Line } from './lines.js';
import { OTHER_SCRIPT } from './marks.js';

/** The lines of one card, or a heading by itself. */
export type Group = readonly [Line, ...Line[]];

/** Starts a group wherever the test says, and before and after each heading. */
function groupsOf(lines: readonly Line[], isStart: (line: Line, above: Group) => boolean): Group[] {
  const groups: [Line, ...Line[]][] = [];
  for (const line of lines) {
    const above = groups.at(-1);
    if (!above || line.isHeading || above[0].isHeading || isStart(line, above)) groups.push([line]);
    else above.push(line);
  }
  return groups;
}

export const blocksOf = (lines: readonly Line[]): Group[] =>
  groupsOf(lines, ({ isApart }) => isApart);

/** Leaves out the headings and a title, and a lone card too, since it shows no pattern. */
export function cardsAmong(groups: readonly Group[]): Group[] {
  const cards = groups.filter((group, at) => !group[0].isHeading && (at > 0 || group.length > 1));
  return cards.length > 1 ? cards : [];
}

const QUESTION = /[?？؟]$/;

/** What can tell a line from the one below it. A difference of 1 counts. */
const TRAITS: ((text: string) => number)[] = [
  (text) => wordsIn(text).length / 2,
  (text) => Number(QUESTION.test(text)),
  (text) => Number(OTHER_SCRIPT.test(text)),
];

/** The share of the cards whose first two lines differ in one and the same way. */
export function contrastOf(groups: readonly Group[]): number {
  const cards = cardsAmong(groups);
  const shares = TRAITS.flatMap((measure) =>
    [1, -1].map((sign) =>
      shareOf(cards, ([a, b]) => b && sign * (measure(a.text) - measure(b.text)) >= 1),
    ),
  );
  return Math.max(...shares);
}

/** Pairs each line with the next. An empty line starts over, so that one slip spoils one block. */
export function inTwos(lines: readonly Line[]): Group[] {
  const isDoubleSpaced = shareOf(lines, ({ isApart }) => isApart) > 0.85;
  const pair = (hasTitle: boolean) =>
    groupsOf(
      lines,
      (line, above) =>
        above.length > 1 || (line.isApart && !isDoubleSpaced) || (hasTitle && line === lines[1]),
    );
  // A title would put every pair out of step.
  return contrastOf(pair(true)) > contrastOf(pair(false)) ? pair(true) : pair(false);
}

/** A group's first line pairs with the rest of it. */
export const rowsOfGroups = (groups: readonly Group[]): Row[] =>
  groups.map(([first, ...rest]) =>
    rest.length > 0
      ? rowOf(first, first.text, rest.map(({ text }) => text).join('\n'))
      : rowOf(first, first.text),
  );

const SIDE_LABEL = /(?:^|[\s,;|]+|(?<=[?？。]))(\p{L}{1,12}) ?\d{0,4}[:：]/gu;
const INITIALS = { face: ['Q', 'F', 'P', '问', '問'], match: ['A', 'R', '答'] };

/** Where a text says “Q:” or “A:”, “Term:” or “Definition:”. */
const findLabel = (text: string, side: keyof typeof INITIALS) =>
  [...text.matchAll(SIDE_LABEL)].find(
    ([, word = '']) => INITIALS[side].includes(word.toUpperCase()) || roleNamed(word) === side,
  );

/** Each question runs up to its answer's label, and each answer up to an empty line or the next question. */
export function labelledRows(lines: readonly Line[]): Row[] {
  const opens = (line: Line, side: keyof typeof INITIALS) =>
    findLabel(tidy(line.text), side)?.index === 0;
  const groups = groupsOf(
    lines,
    (line) => opens(line, 'face') || (line.isApart && !opens(line, 'match')),
  );
  return groups.flatMap((group) => {
    const [first] = group;
    const text = group.map((line) => tidy(line.text)).join('\n');
    const [question, answer] = [findLabel(text, 'face'), findLabel(text, 'match')];
    if (question?.index !== 0 || !answer) return group.map((line) => rowOf(line, line.text));
    const sides = [
      text.slice(question[0].length, answer.index),
      text.slice(answer.index + answer[0].length),
    ];
    return rowOf(first, ...sides);
  });
}
