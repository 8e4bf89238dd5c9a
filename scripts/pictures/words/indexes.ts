import { readFileSync } from 'node:fs';
import { sketchOf } from '../../../src/pictures/words/sketch.js';
import { simplify } from '../../../src/pictures/words/spelling.js';
import { FIT_STEPS, SURE } from '../../../src/pictures/words/word-index.js';
import { evidenceFrom, type Evidence } from './evidence.js';
import { inputsOf, judge, type Network } from './network.js';
import { PICTURES, type Picture } from './pictures.js';
import { secondMeaningBy, type Use } from './two-meanings.js';
import { readVocabularies, type Term } from './vocabulary.js';

const network = JSON.parse(
  readFileSync(new URL('weights.json', import.meta.url), 'utf8'),
) as Network;

/** A sign is not what it is called: the zodiac's "Stier" is no bull. */
const MOST_FOR_A_SIGN = 0.25;
/** A term with a worse fit than this is never chosen, whatever its meanings. */
const LEAST_TO_CHOOSE = 0.3;

function fitOf(picture: Picture, evidence: Evidence) {
  const { fit } = judge(network, inputsOf(evidence));
  if (picture.group === 's' && !picture.isPlain) return Math.min(fit, MOST_FOR_A_SIGN);
  // The network has learnt from single words, and knows little of names such as "green apple".
  const isExact = evidence.isName && (picture.isPlain || evidence.isPhrase);
  return isExact ? Math.max(fit, SURE) : fit;
}

/** A man's or a woman's loose keyword, which the person beside them has too. */
const isRedundant = ({ fit, place, picture }: Use, { pictures }: Term) =>
  fit < LEAST_TO_CHOOSE && picture.motif !== place && pictures.includes(picture.motif);

const digitOf = (fit: number) =>
  Math.min(FIT_STEPS - 1, Math.floor(fit * FIT_STEPS + 1e-9)).toString(FIT_STEPS);

/** For each language, the text of its `WordIndex` and a sketch of its plainest words. */
export function buildIndexes(): { language: string; text: string; sketch: string }[] {
  const vocabularies = readVocabularies();
  const evidenceOn = evidenceFrom(vocabularies);
  const secondMeaningIn = secondMeaningBy(vocabularies);

  return vocabularies.map((vocabulary) => {
    const lines = PICTURES.map(({ emoji, group }, place) => [
      emoji,
      group,
      vocabulary.entries[place]?.label.replaceAll('|', ' '),
    ]);
    const ambiguous: string[] = [];
    const plainest: string[] = [];
    for (const term of vocabulary.terms.values()) {
      const uses = evidenceOn(term, vocabulary).map((evidence, at): Use => {
        const place = term.pictures[at] ?? 0;
        const picture = PICTURES[place] as Picture;
        return { place, picture, evidence, fit: fitOf(picture, evidence) };
      });
      const [best] = uses.sort((a, b) => b.fit - a.fit);
      if (!best) continue;
      const second = best.fit >= LEAST_TO_CHOOSE ? secondMeaningIn(uses) : undefined;
      if (second) ambiguous.push(term.text);
      for (const use of uses) {
        if (isRedundant(use, term)) continue;
        // A second meaning comes right behind the best, and rounding lets nothing draw level with either.
        const stepsBehind = use === best ? 0 : use === second || !second ? 1 : 2;
        const most = Math.max(0, best.fit - stepsBehind / FIT_STEPS);
        lines[use.place]?.push(
          digitOf(use === second ? most : Math.min(use.fit, most)) + term.text,
        );
      }
      if (best.fit >= SURE && best.picture.isPlain && !term.text.includes(' '))
        plainest.push(simplify(term.text));
    }
    const text = [ambiguous, ...lines].map((fields) => fields.join('|')).join('\n');
    return { language: vocabulary.language, text, sketch: sketchOf(plainest) };
  });
}
