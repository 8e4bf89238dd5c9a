import { writeFileSync } from 'node:fs';
import { readList } from '../../../bench/pictures/lists.js';
import {
  alternativesOf,
  inflectionsOf,
  verbIn,
  withoutArticle,
} from '../../../src/pictures/words/forms.js';
import { GRAMMAR } from '../../../src/pictures/words/grammar.js';
import { evidenceFrom } from './evidence.js';
import { inputsOf, judge, type Network } from './network.js';
import { PICTURES } from './pictures.js';
import { readVocabularies, type Vocabulary } from './vocabulary.js';

// Learns from the tuning list how much each kind of evidence counts. No word gets into the result.
const UNITS = 12;
const ROUNDS = 60;
const RATE = 0.05;
const DECAY = 0.001;

const vocabularies = readVocabularies();
const evidenceOn = evidenceFrom(vocabularies);

function termOf(text: string, { language, terms }: Vocabulary) {
  const grammar = GRAMMAR[language] ?? {};
  const [written = ''] = alternativesOf(text, grammar);
  const word = verbIn(written, grammar) ?? withoutArticle(written, grammar) ?? written;
  const forms = [written, word, ...inflectionsOf(word, grammar)];
  return forms.map((form) => terms.get(form)).find(Boolean);
}

const examples = readList('tuning').flatMap(({ words, fits, fitting }) =>
  words.flatMap(({ text, lang, isAmbiguous }) => {
    const vocabulary = vocabularies.find(({ language }) => language === lang) as Vocabulary;
    const term = termOf(text, vocabulary);
    // That "to watch" has no picture says nothing about "watch".
    if (!term || (!fitting.length && verbIn(text, GRAMMAR[lang] ?? {}))) return [];
    return evidenceOn(term, vocabulary)
      .map((evidence, at) => {
        const isRight = fits(PICTURES[term.pictures[at] ?? 0]?.emoji ?? '');
        return { evidence, isRight };
      })
      .filter(({ isRight }) => isRight || !isAmbiguous);
  }),
);

let seed = 1;
const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
const row = (length: number, width: number) =>
  Array.from({ length }, () => (random() - 0.5) * width);

const inputs = Object.keys(examples[0]?.evidence ?? {});
const network: Network = {
  inputs,
  direct: row(inputs.length + 1, 0),
  hidden: Array.from({ length: UNITS }, () => row(inputs.length + 1, 0.6)),
  output: row(UNITS, 1),
};

const steps = ROUNDS * examples.length;
for (let step = 0; step < steps; step++) {
  const { evidence = {}, isRight } = examples[Math.floor(random() * examples.length)] ?? {};
  const values = inputsOf(evidence);
  const { fit, units } = judge(network, values);
  const error = fit - Number(isRight);
  const rate = RATE * (1 - step / steps);
  const descend = (weights: number[], from: readonly number[], slope: number) =>
    weights.forEach((weight, at) => {
      weights[at] = weight - rate * (slope * (from[at] ?? 0) + DECAY * weight);
    });
  network.hidden.forEach((weights, unit) =>
    descend(weights, values, units[unit] ? error * (network.output[unit] ?? 0) : 0),
  );
  descend(network.output, units, error);
  descend(network.direct, values, error);
}

const rounded = (_: string, value: unknown) =>
  typeof value === 'number' ? Number(value.toFixed(2)) : value;
writeFileSync(new URL('weights.json', import.meta.url), `${JSON.stringify(network, rounded)}\n`);
