import { TYPE } from '@formatjs/icu-messageformat-parser';
import { PICTURES } from '../../src/app/decks/pictures.js';
import type { Catalogue } from '../locales/catalogues.js';
import { cldrLocales, LANGUAGES } from './cldr.js';
import { namesOf } from './names.js';

/** Gives a catalogue the section `pictureNames`, from CLDR. A region falls back to its language, as ever. */
export function withPictureNames(catalogue: Catalogue): Catalogue {
  const { language } = catalogue;
  if (!LANGUAGES.includes(language) && !cldrLocales().includes(language)) return catalogue;
  const nameOf = namesOf(language);
  const messages = new Map(catalogue.messages);
  for (const emoji of Object.values(PICTURES).flat()) {
    const value = nameOf(emoji)?.text;
    if (value) messages.set(`pictureNames.${emoji}`, [{ type: TYPE.literal, value }]);
  }
  return { ...catalogue, messages };
}
