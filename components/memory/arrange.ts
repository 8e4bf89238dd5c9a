import { CAPTION, fitType, isWide, type Content, type TypeSizes } from '../common/type-size.js';
import { allLayouts, best, layOut, MIN_SIDE, type Box, type Layout } from './layout.js';

/** The least height for a picture with a line of text under it, in em. */
const MIN_CAPTIONED = 4;
/** What a layout is worth, against one that moves no card, to a player who remembers places. */
const [TURNED, FOLDED, ANEW] = [0.77, 0.43, 0.04];

export interface Arrangement extends Layout, Partial<TypeSizes> {
  /** Whether the cards run down the columns, since the board lies on its side. */
  readonly isTurned: boolean;
  /** Whether it is cut into blocks, so that the cards are not in the order of their deal. */
  readonly isFolded: boolean;
  /** Where each card lies, counted row by row. */
  readonly places: readonly number[];
  /** The height of the strip under the cards, or 0. */
  readonly strip: number;
}

/** Whether a board can be cut into equal blocks, and these laid beside or under each other. */
const canFold = (count: number, from: number, to: number) =>
  !(count % from) && !(count % to) && !(from % to && to % from);

/** The type that fits inside the border and the padding of a card's front. */
const typeOn = ({ width, height }: Layout, content: Content, em: number) =>
  fitType(content, 0.9 * width - 4, height - 0.1 * Math.min(width, height) - 4, em);

/** How good a layout is to play on. It is only for comparing layouts of one board. */
function worthOf(layout: Layout, count: number, content: Content, em: number) {
  const { width, height, evenness } = layout;
  const { sentences, tooLong, broken } = typeOn(layout, content, em);
  // A long thin card counts for no more than its middle.
  const size = content.hasPictures
    ? Math.min(width, height * (content.hasCaptions ? 1 - CAPTION : 1))
    : Math.sqrt(Math.min(width, 3 * height) * Math.min(width, height));
  // Type that is large already gains little by being larger.
  const legibility = content.texts.length ? Math.min(sentences, 1.5 * em) ** 1.5 : 1;
  // A few broken words are better than a board that scrolls, and many are worse.
  const wholeness = tooLong.length ? 0.4 * Math.exp(-(9 * broken + tooLong.length) / count) : 1;
  return size * legibility * wholeness * evenness;
}

/** Where the cards that were dealt in `from` columns now lie. */
function placesOf(count: number, from: number, { columns, rows }: Layout, isTurned: boolean) {
  return Array.from({ length: count }, (_, index) => {
    if (!isTurned && !(from && canFold(count, from, columns))) return index;
    const [row, column] = [Math.floor(index / from), index % from];
    if (isTurned) return column * columns + row;
    const newRow = (row % rows) + (Math.floor(column / columns) * count) / from;
    return newRow * columns + (column % columns) + Math.floor(row / rows) * from;
  });
}

function arrangeCards(count: number, content: Content, box: Box, remembered: number) {
  const needs = {
    longest: content.longest,
    isWide: isWide(content) && !content.hasPictures,
    lowest: content.hasCaptions ? MIN_CAPTIONED * box.em : MIN_SIDE,
  };
  const layouts = allLayouts(count, needs, box);
  const turned = remembered && layOut(count, needs, box, Math.ceil(count / remembered), remembered);

  function steadiness(layout: Layout) {
    if (layout === turned) return TURNED;
    if (!remembered || layout.columns === remembered) return 1;
    return canFold(count, remembered, layout.columns) ? FOLDED : ANEW;
  }
  const layout = best(
    turned ? [...layouts, turned] : layouts,
    (one) => worthOf(one, count, content, box.em) * steadiness(one),
  );
  const isTurned = layout === turned;
  const places = placesOf(count, remembered, layout, isTurned);
  // Any change of type restyles every card, so a board of pictures is given none.
  const type = content.texts.length ? typeOn(layout, content, box.em) : undefined;
  const isFolded = !isTurned && places.some((place, index) => place !== index);
  return { ...layout, ...type, isTurned, isFolded, places };
}

/**
 * Lays out `count` cards for their measured content, with a strip if a face is too long for them.
 *
 * Once the player has seen cards in `remembered` columns, they keep their neighbours: the board stays
 * as it is or turns on its side. Only if that would be much worse is it folded, or else laid out anew.
 */
export function arrange(count: number, content: Content, box: Box, remembered = 0): Arrangement {
  const alone = arrangeCards(count, content, box, remembered);
  if (!alone.tooLong?.length) return { ...alone, strip: 0 };

  // Lines enough for the longest text, in no more than a quarter of the board.
  const { width, height, gap, em } = box;
  const lines = Math.ceil((1.1 * content.longest * em) / (width - em));
  const strip = Math.max(MIN_SIDE, Math.min((lines * 1.25 + 0.75) * em, height / 4));
  const rest = { ...box, height: height - strip - gap };
  return { ...arrangeCards(count, content, rest, remembered), strip };
}
