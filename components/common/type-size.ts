/** A space between words, in em. */
export const SPACE = 0.33;
/** The share of a face's height that the text under a picture may take. */
export const CAPTION = 0.36;
const LINE_HEIGHT = 1.25;
/** A page sets text a little wider than a canvas does, once it has rounded each letter. */
const SAFETY = 0.98;

/** One face's text. Its widths are in em. */
export interface MeasuredText {
  readonly text: string;
  /** The width of each word, for each line as it was written. */
  readonly lines: readonly (readonly number[])[];
  readonly widest: number;
  readonly isSentence: boolean;
  readonly isCaption: boolean;
}

/** What a set of cards has to show. It says nothing of where any of them lies. */
export interface Content {
  readonly texts: readonly MeasuredText[];
  /** The longest text on one line, in em. */
  readonly longest: number;
  readonly hasPictures: boolean;
  readonly hasCaptions: boolean;
}

/** The type of a set of cards, in pixels. */
export interface TypeSizes {
  readonly words: number;
  /** Never larger than `words`. */
  readonly sentences: number;
  /** The texts that do not fit even at the smallest size. */
  readonly tooLong: readonly string[];
  /** How many of those have a word that must be broken. */
  readonly broken: number;
}

/** Whether cards for this content are wider than tall. Numbers and single letters do without. */
export const isWide = ({ longest }: Content): boolean => longest > 2.5;

function countLines({ lines }: MeasuredText, room: number) {
  let count = 0;
  for (const words of lines) {
    let used = Infinity;
    for (const word of words) {
      used += SPACE + word;
      if (used <= room) continue;
      count++;
      used = word;
    }
  }
  return count;
}

/** The largest type at which each text fits a face of this size with its words whole. `em` is the reader's font size. */
export function fitType({ texts }: Content, width: number, height: number, em: number): TypeSizes {
  const least = 0.75 * em;
  const isWhole = ({ widest }: MeasuredText, size: number) => widest * size <= width * SAFETY;
  const fits = (text: MeasuredText, size: number) =>
    isWhole(text, size) &&
    countLines(text, (width * SAFETY) / size) * LINE_HEIGHT * size <=
      height * (text.isCaption ? CAPTION : 1);

  const tooLong: string[] = [];
  let broken = 0;
  let words = Math.max(least, Math.floor(Math.min(0.55 * width, 0.45 * height, 4 * em)));
  let sentences = words;
  for (const text of texts) {
    if (fits(text, least)) {
      let size = text.isSentence ? sentences : words;
      while (!fits(text, size)) size = Math.max(least, size - 0.5);
      sentences = Math.min(sentences, size);
      if (!text.isSentence) words = size;
    } else {
      sentences = least;
      tooLong.push(text.text);
      if (!isWhole(text, least)) broken++;
    }
  }
  return { words, sentences, tooLong, broken };
}
