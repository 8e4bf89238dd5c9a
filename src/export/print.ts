/** In millimetres. */
export const PAPERS = { A4: { width: 210, height: 297 }, Letter: { width: 215.9, height: 279.4 } };
export const CARD_SIDES = { small: 45, medium: 60, large: 80 };
/** What printers cannot reach, and then the room for cut marks. */
export const MARGIN = 6;
export const MARK = 5;

export type Paper = keyof typeof PAPERS;

export interface Sheet<Item> {
  readonly isBack: boolean;
  /** Row by row from the top left, with gaps where the sheet is not full. */
  readonly cells: readonly (Item | undefined)[];
}

export function gridOn(paper: Paper, side: number): { columns: number; rows: number } {
  const fit = (length: number) => Math.floor((length - 2 * (MARGIN + MARK)) / side);
  return { columns: fit(PAPERS[paper].width), rows: fit(PAPERS[paper].height) };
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
