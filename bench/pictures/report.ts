import type { Lab } from '../lab.js';
import { figure, section, table } from '../markdown.js';
import { median } from '../sampling.js';
import { outcomesOf, scoreOf, type Outcome } from './accuracy.js';
import { timeSuggest, WORDS } from './speed.js';

const HEAD = [
  'Words',
  'Count',
  'Got a right sure picture, %',
  'Sure ones right, %',
  'Among the first three, %',
];

function rowOf(name: string, outcomes: readonly Outcome[]) {
  const { found, right, offered } = scoreOf(outcomes);
  return [name, figure(outcomes.length), ...[found, right, offered].map((one) => figure(one, 1))];
}

async function accuracyTable() {
  const [heldOut, tuning] = [await outcomesOf('held-out'), await outcomesOf('tuning')];
  const tuned = new Set(tuning.alone.map(({ lang }) => lang));
  const tunedPictures = new Set(tuning.alone.flatMap(({ fitting }) => fitting));
  const some = (test: (outcome: Outcome) => boolean) => heldOut.alone.filter(test);
  return table(HEAD, [
    rowOf('Held out, alone', heldOut.alone),
    rowOf(
      '- in languages not tuned on',
      some(({ lang }) => !tuned.has(lang)),
    ),
    rowOf(
      '- without the meanings whose pictures were tuned on',
      some(({ fitting }) => !fitting.some((one) => tunedPictures.has(one))),
    ),
    ...Array.from(new Set(heldOut.alone.map(({ lang }) => lang)), (lang) =>
      rowOf(
        `- ${lang}`,
        some((outcome) => outcome.lang === lang),
      ),
    ),
    rowOf('Held out, with English', heldOut.paired),
    rowOf('Tuning, alone', tuning.alone),
    rowOf('Tuning, with English', tuning.paired),
  ]);
}

export async function picturesSection(lab: Lab, runs: number): Promise<string> {
  const { speeds, bytes } = await timeSuggest(lab, runs);
  const kilobytes = (count = 0) => figure(count / 1000, 1);
  const [[largest, most] = []] = [...bytes].sort(([, a], [, b]) => b - a);
  return section(
    'Suggested pictures',
    'The lists are model-labelled. Targets: 80% get a sure picture, and 95% of those are right.',
    await accuracyTable(),
    table(
      ['Language', 'Index, brotli kB', 'Fetching and reading it, ms', `${figure(WORDS)} words, ms`],
      speeds.map(({ lang, first, all }) => [
        lang,
        kilobytes(bytes.get(lang)),
        figure(first),
        figure(all),
      ]),
    ),
    `Of ${bytes.size} indexes the median is ${kilobytes(median([...bytes.values()]))} kB, ` +
      `and the largest is ${largest ?? ''} with ${kilobytes(most)} kB.`,
  );
}
