import { TYPE } from '@formatjs/icu-messageformat-parser';
import { PICTURES } from '../../src/app/decks/pictures.js';
import { ANIMALS } from '../../src/rules/race/animals.js';
import type { Catalogue } from '../locales/catalogues.js';
import { cldrLocales, LANGUAGES } from './cldr.js';
import { namesOf } from './names.js';

/** An animal's name stands for a pupil's. Georgian has capitals, but begins no word with one. */
const capitalised = (name: string, language: string) =>
  name.replace(/^\P{Script=Georgian}/u, (letter) => letter.toLocaleUpperCase(language));

/** Gives a catalogue the sections `pictureNames` and `animalNames`, from CLDR. A region falls back to its language, as ever. */
export function withPictureNames(catalogue: Catalogue): Catalogue {
  const { language } = catalogue;
  if (!LANGUAGES.includes(language) && !cldrLocales().includes(language)) return catalogue;
  const nameOf = namesOf(language);
  const messages = new Map(catalogue.messages);
  const add = (path: string, value?: string) =>
    value && messages.set(path, [{ type: TYPE.literal, value }]);
  for (const emoji of Object.values(PICTURES).flat())
    add(`pictureNames.${emoji}`, nameOf(emoji)?.text);
  for (const emoji of ANIMALS)
    add(`animalNames.${emoji}`, capitalised(nameOf(emoji)?.text ?? '', language));
  return { ...catalogue, messages };
}
