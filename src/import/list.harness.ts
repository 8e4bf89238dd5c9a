import { expect } from 'chai';
import { Problem } from '../deck/problem.js';
import { describe as sentenceOf } from '../locales/problems.js';
import { openCsv } from './csv/csv.js';
import { openText } from './typed/typed.js';

export const read = (text, choices?, about?) => openText(text, about).read(choices);

export const readCsv = (text, choices?, about = {}) => openCsv(text, about).read(choices);

/** Each card as `face|match|note`. */
export const cardsOf = ({ deck }) =>
  deck.cards.map(({ face, match, note }) =>
    [face.text, match?.text, note].filter(Boolean).join('|'),
  );

export const skipsOf = ({ skipped }) => skipped.map(({ place, cause }) => `${place} ${cause[0]}`);

/** The sentence with which something is refused. */
export async function refusalOf(open) {
  const error = await Promise.try(open).catch((error) => error);
  expect(error).to.be.instanceOf(Problem);
  return sentenceOf(error);
}

/** A `findMedium` for files of these names. */
export const mediaNamed = (...names) => ({
  findMedium(name) {
    const type = name.endsWith('.mp3') ? 'audio/mpeg' : 'image/png';
    const medium = { address: `media/${name}`, blob: new Blob([name], { type }) };
    return names.includes(name) ? medium : undefined;
  },
});
