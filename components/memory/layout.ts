import { CAPTION, fitType, isWide, type Content, type TypeSizes } from '../common/type-size.js';

/** The smallest side that a finger can hit, in pixels. */
const MIN_SIDE = 44;
/** The smallest height for a picture with a line of text under it, and the largest of any card, in em. */
const [MIN_CAPTIONED, MAX_HEIGHT] = [4, 17.5];
const SCROLLBAR = 10;
/** What a layout is worth, against one that moves no card, to a player who remembers places. */
const [TURNED, FOLDED, ANEW] = [0.77, 0.43, 0.04];

/** The room for a board, in pixels. */
export interface Box {
  readonly width: number;
  readonly height: number;
  readonly gap: number;
  /** The reader's font size. */
  readonly em: number;
  /** A card's width over its height, if the page sets one. */
  readonly ratio?: number;
}

export interface Layout extends TypeSizes {
  readonly columns: number;
  readonly rows: number;
  /** Whether the cards run down the columns, since the board lies on its side. */
  readonly isTurned: boolean;
  readonly width: number;
  readonly height: number;
  readonly scrolls: boolean;
}

/** Whether a board can be cut into equal blocks, and these laid beside or under each other. */
const canFold = (count: number, from: number, to: number) =>
  !(count % from) && !(count % to) && !(from % to && to % from);

function sizeCards(content: Content, box: Box, columns: number, rows: number, isTurned: boolean) {
  const { gap, em, ratio } = box;
  const share = (length: number, parts: number) => (length + gap) / parts - gap;
  // Width over height. A card is no wider than its longest text can use.
  const widest = ratio ?? Math.max(1, 0.7 * content.longest);
  const narrowest = ratio ?? (isWide(content) && !content.hasPictures ? 1.15 : 1 / 1.4);
  const lowest = Math.max(
    MIN_SIDE / Math.min(1, widest),
    content.hasCaptions ? MIN_CAPTIONED * em : 0,
  );

  const room = Math.min(share(box.height, rows), MAX_HEIGHT * em);
  const scrolls = share(box.height, rows) < lowest;
  const tallest = Math.max(room, lowest);
  const width = Math.min(share(box.width - (scrolls ? SCROLLBAR : 0), columns), tallest * widest);
  const height = Math.min(tallest, width / narrowest);
  // Inside the border and the padding of the card's front.
  const type = fitType(content, 0.9 * width - 4, height - 0.1 * Math.min(width, height) - 4, em);
  return { ...type, columns, rows, isTurned, width, height, scrolls };
}

/** How good a layout is to play on. It is only for comparing layouts of one board. */
function worthOf(layout: Layout, count: number, content: Content, box: Box) {
  const { columns, rows, width, height, tooLong } = layout;
  const size = content.hasPictures
    ? Math.min(width, height * (content.hasCaptions ? 1 - CAPTION : 1))
    : Math.sqrt(width * Math.min(width, height));
  // Type that is large already gains little by being larger.
  const legibility = content.texts.length ? Math.min(layout.sentences, 1.5 * box.em) ** 1.5 : 1;
  // A few broken words are better than a board that scrolls, and many are worse.
  const wholeness = tooLong.length
    ? 0.4 * Math.exp(-(9 * layout.broken + tooLong.length) / count)
    : 1;
  const perLine = layout.isTurned ? rows : columns;
  const left = count % perLine;
  const isSquare = rows === columns && !isWide(content);
  const evenness = left ? (left > 1 ? 0.85 : 0.45) * (left / perLine) ** 0.3 : isSquare ? 1.25 : 1;
  const shape = layout.scrolls ? 0.1 * (box.height / rows / (height + box.gap)) ** 2 : evenness;
  return size * legibility * wholeness * shape;
}

/**
 * Lays out `count` cards in a box. Once the player has seen some in `remembered` columns, they keep
 * their neighbours: the board stays as it is or turns on its side. Only if that would be much worse,
 * as for long words, is it folded or laid out anew.
 */
export function fitBoard(count: number, content: Content, box: Box, remembered = 0): Layout {
  let best = sizeCards(content, box, 1, count, false);
  let bestWorth = 0;

  function consider(columns: number, rows: number, steadiness: number, isTurned = false) {
    const layout = sizeCards(content, box, columns, rows, isTurned);
    const worth = worthOf(layout, count, content, box) * steadiness;
    if (Math.min(layout.width, layout.height) > MIN_SIDE - 0.01 && worth > bestWorth)
      [best, bestWorth] = [layout, worth];
  }

  const most = Math.min(count, (box.width + box.gap) / (MIN_SIDE + box.gap));
  for (let columns = 1; columns <= most; columns++) {
    const moved = canFold(count, remembered, columns) ? FOLDED : ANEW;
    consider(
      columns,
      Math.ceil(count / columns),
      !remembered || columns === remembered ? 1 : moved,
    );
  }
  if (remembered) consider(Math.ceil(count / remembered), remembered, TURNED, true);
  return best;
}

/** Where the card that was dealt to `index` in `remembered` columns now lies, counted row by row. */
export function placeOf(index: number, count: number, layout: Layout, remembered: number): number {
  const { columns, rows } = layout;
  const [row, column] = [Math.floor(index / remembered), index % remembered];
  if (layout.isTurned) return column * columns + row;
  if (!canFold(count, remembered, columns)) return index;
  const newRow = (row % rows) + (Math.floor(column / columns) * count) / remembered;
  return newRow * columns + (column % columns) + Math.floor(row / rows) * remembered;
}
