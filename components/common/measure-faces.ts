import type { Face } from '../../src/deck/deck.js';
import { isSentence, UNSPACED } from './text-kinds.js';
import { isEmoji } from './is-emoji.js';
import { SPACE, type Content, type MeasuredText } from './type-size.js';

/** No card holds this many words, so the rest need no measuring. */
const MOST_WORDS = 200;

/** A short face breaks only at spaces, whatever its script. */
const wordsOf = (line: string, isSentence: boolean) =>
  isSentence && UNSPACED.test(line)
    ? Array.from(new Intl.Segmenter([], { granularity: 'word' }).segment(line), (it) => it.segment)
    : line.split(/[ \t]+/);

/** Gives a word's width in em. System fonts are widest at small sizes, so it measures at one. */
function measurerFor(fontFamily: string) {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  canvas.font = `500 16px ${fontFamily}`;
  return (word: string) => canvas.measureText(word).width / 16;
}

/**
 * Measures the faces of a board or a sheet as `<flipdeck-face>` would set them in this font.
 * A canvas does that without a layout, and puts no hidden face into the page.
 */
export function measureFaces(faces: readonly Face[], fontFamily: string): Content {
  const texts: MeasuredText[] = [];
  let hasPictures = false;
  let longest = 0;
  let measure: ((word: string) => number) | undefined;

  for (const { text, image } of new Set(faces)) {
    if (image ?? (!text || isEmoji(text))) hasPictures = true;
    if (!text || (!image && isEmoji(text))) continue;
    const widthOf = (measure ??= measurerFor(fontFamily));
    const sentence = isSentence(text);
    const lines = text
      .split('\n')
      .map((line) => wordsOf(line, sentence).slice(0, MOST_WORDS).map(widthOf));
    const words = lines.flat();
    longest = Math.max(
      longest,
      words.reduce((sum, word) => sum + SPACE + word),
    );
    texts.push({
      text,
      lines,
      widest: Math.max(...words),
      isSentence: sentence,
      isCaption: !!image,
    });
  }
  return { texts, longest, hasPictures, hasCaptions: texts.some(({ isCaption }) => isCaption) };
}
