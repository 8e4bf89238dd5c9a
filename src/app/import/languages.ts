import type { Side } from '../../deck/columns.js';
import type { Face } from '../../deck/deck.js';
import type { Choices, Reading } from '../../import/source.js';
import { languageOf, SIDES } from '../editor/edits.js';
import { languageOptions } from '../editor/languages.js';
import type { FormStrings } from '../forms/strings.js';
import { choice } from '../parts/settings.js';

/** A language belongs to its column, and so follows it when the sides are swapped. */
const keyOf = ({ choices }: Reading, side: Side) => choices.columns?.[side] ?? side;

/** The reading with the languages that the user chose, in place of any that it names itself. */
export function withLanguages(reading: Reading, { languages }: Choices): Reading {
  if (!languages) return reading;
  const spoken = (face: Face, side: Side) => {
    const key = keyOf(reading, side);
    return key in languages ? { ...face, lang: languages[key] } : face;
  };
  const cards = reading.deck.cards.map((card) => ({
    ...card,
    face: spoken(card.face, 'face'),
    ...(card.match && { match: spoken(card.match, 'match') }),
  }));
  return { ...reading, deck: { ...reading.deck, cards } };
}

/** A menu for each side that has words. */
export function languageRows(
  reading: Reading,
  strings: FormStrings,
  choose: (change: Choices) => void,
): unknown[] {
  const sides = SIDES.filter((side) => reading.deck.cards.some((card) => card[side]?.text));
  const languages = sides.map((side) => languageOf(reading.deck, side));
  const options = [
    [undefined, strings.noLanguage] as const,
    ...languageOptions(strings.lang, languages),
  ];
  return sides.map((side, at) =>
    choice<string | undefined>(strings.languageOf[side], options, languages[at], (lang) =>
      choose({ languages: { [keyOf(reading, side)]: lang } }),
    ),
  );
}
