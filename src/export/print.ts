/** In millimetres. */
export const PAPERS = { A4: { width: 210, height: 297 }, Letter: { width: 215.9, height: 279.4 } };
/** Small, medium and large: square for pictures, and wide for words. */
export const CARD_SIZES = {
  square: [
    { width: 45, height: 45 },
    { width: 60, height: 60 },
    { width: 80, height: 80 },
  ],
  wide: [
    { width: 60, height: 32 },
    { width: 90, height: 42 },
    { width: 130, height: 62 },
  ],
} as const;
/** What printers cannot reach, and then the room for cut marks. */
export const MARGIN = 6;
export const MARK = 5;

export type Paper = keyof typeof PAPERS;

export interface CardSize {
  readonly width: number;
  readonly height: number;
}

export interface Sheet<Item> {
  readonly isBack: boolean;
  /** Row by row from the top left, with gaps where the sheet is not full. */
  readonly cells: readonly (Item | undefined)[];
}

export function gridOn(paper: Paper, card: CardSize): { columns: number; rows: number } {
  const fit = (side: keyof CardSize) =>
    Math.floor((PAPERS[paper][side] - 2 * (MARGIN + MARK)) / card[side]);
  return { columns: fit('width'), rows: fit('height') };
}

/**
 * Shares cards out over sheets. With `backs`, each is followed by its mirror image, which lines up
 * with it when the paper is turned on its long edge.
 */
export function toSheets<Item>(
  cards: readonly Item[],
  { columns, rows }: { columns: number; rows: number },
  backs: boolean,
): Sheet<Item>[] {
  const size = columns * rows;
  const mirror = (cell: number) => cell + columns - 1 - 2 * (cell % columns);
  return Array.from({ length: Math.ceil(cards.length / size) }).flatMap((_, sheet) => {
    const cells = Array.from({ length: size }, (_, cell) => cards[sheet * size + cell]);
    const back = { isBack: true, cells: cells.map((_, cell) => cells[mirror(cell)]) };
    return [{ isBack: false, cells }, ...(backs ? [back] : [])];
  });
}
