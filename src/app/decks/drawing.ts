import type { Face } from '../../deck/deck.js';
import type { AppStrings } from '../strings.js';
import { PICTURES, type Picture } from './pictures.js';

/** A built-in drawing, by its name in Fluent Emoji. */
export type Art = Picture[0];

const NAMES = Object.fromEntries(
  Object.values(PICTURES)
    .flat()
    .map(([art, name]) => [art, name]),
) as Record<Art, Picture[1]>;

export const addressOf = (art: Art): string => `art/${art}.svg`;

/** A drawing, with its name in the app's language. */
export const drawing = (
  art: Art,
  { pictureNames, lang }: AppStrings,
): Required<Pick<Face, 'image' | 'alt' | 'lang'>> => ({
  image: addressOf(art),
  alt: pictureNames[NAMES[art]],
  lang,
});
