import type { Face } from '../../src/deck/deck.js';
import { isEmoji } from '../common/is-emoji.js';

/** The smallest side that a finger can hit, in pixels. */
export const MIN_SIDE = 44;
/** The height of the largest card, in em. */
const MAX_HEIGHT = 17.5;
const SCROLLBAR = 10;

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

/** What a board's faces ask of its cards. */
export interface Needs {
  /** The longest text on one line, in em. */
  readonly longest: number;
  /** Whether cards should be wider than tall. */
  readonly isWide: boolean;
  /** The least height, in pixels. */
  readonly lowest: number;
}

/** A board's grid, and the size of each card in pixels. */
export interface Layout {
  readonly columns: number;
  readonly rows: number;
  readonly width: number;
  readonly height: number;
  readonly scrolls: boolean;
  /** From 0 to 1.25: little for a grid that scrolls or has a short last row, and most for a square. */
  readonly evenness: number;
}

/** The largest cards in this many columns, and as many rows as they need unless `rows` is given. */
export function layOut(
  count: number,
  needs: Needs,
  box: Box,
  columns: number,
  rows = Math.ceil(count / columns),
): Layout {
  const { gap, em, ratio } = box;
  const share = (length: number, parts: number) => (length + gap) / parts - gap;
  // Width over height. A card is no wider than its longest text can use.
  const widest = ratio ?? Math.max(1, 0.7 * needs.longest);
  const narrowest = ratio ?? (needs.isWide ? 1.15 : 1 / 1.4);

  const room = share(box.height, rows);
  const tallest = Math.max(Math.min(room, MAX_HEIGHT * em), needs.lowest, MIN_SIDE / widest);
  const scrolls = tallest > room;
  const width = Math.min(share(box.width - (scrolls ? SCROLLBAR : 0), columns), tallest * widest);
  const height = Math.min(tallest, width / narrowest);

  const left = count % columns;
  let evenness = rows === columns && !needs.isWide ? 1.25 : 1;
  if (left) evenness = (left > 1 ? 0.85 : 0.45) * (left / columns) ** 0.3;
  if (scrolls) evenness = 0.1 * ((room + gap) / (height + gap)) ** 2;
  return { columns, rows, width, height, scrolls, evenness };
}

/** Every way to lay the cards out in rows. */
export const allLayouts = (count: number, needs: Needs, box: Box): Layout[] =>
  Array.from({ length: count }, (_, fewer) => layOut(count, needs, box, fewer + 1));

/** The layout that is worth most, of those whose cards a finger can hit. */
export function best<One extends Layout>(layouts: One[], worthOf: (layout: One) => number): One {
  const worths = layouts.map((one) =>
    Math.min(one.width, one.height) > MIN_SIDE - 0.01 ? worthOf(one) : 0,
  );
  return layouts[worths.indexOf(Math.max(...worths))] as One;
}

/** The letters of the longest face that is not a picture. */
export const mostLetters = (faces: readonly Face[]): number =>
  Math.max(0, ...faces.map(({ text = '' }) => (isEmoji(text) ? 0 : text.length)));

/**
 * The layout that a board begins with, which `arrange` improves on once it has loaded.
 * It is right for pictures, and guesses at words from their length.
 */
export function firstLayout(count: number, letters: number, box: Box): Layout {
  const needs = { longest: 0.55 * letters, isWide: letters > 4, lowest: MIN_SIDE };
  const ratio = Math.max(1, Math.min(letters / 4, 2.5));
  return best(
    allLayouts(count, needs, box),
    ({ width, height, evenness }) => Math.min(width / ratio, height) * evenness,
  );
}
