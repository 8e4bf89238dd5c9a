import {
  fitType,
  isWide,
  type Content,
  type TypeSizes,
} from '../../../components/common/type-size.js';
import { CARD_SIZES, type CardSize } from '../../export/print.js';
import { INSET } from './sheet.js';

export const PIXELS_PER_MM = 96 / 25.4;
/** Paper has one font size, whatever the browser's. */
const EM = 16;

/** A card in millimetres, and its type in pixels. */
export type CardStyle = CardSize & TypeSizes;

/** Small, medium and large cards for this content. Pictures stay square for as long as their words can be read. */
export function cardStyles(content: Content): CardStyle[] {
  const inside = (side: number) => (side - 2 * INSET) * PIXELS_PER_MM;
  const styleOf = (card: CardSize) => ({
    ...card,
    ...fitType(content, inside(card.width), inside(card.height), EM),
  });
  const square = styleOf(CARD_SIZES.square[1]);
  const suitsSquare = content.hasPictures ? !square.broken && square.words >= EM : !isWide(content);
  return CARD_SIZES[suitsSquare ? 'square' : 'wide'].map(styleOf);
}
