import { imageMeta } from 'image-meta';
import pLimit from 'p-limit';
import { Problem } from '../deck/problem.js';
import type { Medium } from './bundle.js';
import { longerSide, shrink, WHOLE, type Box } from './canvas.js';
import { encode } from './encode.js';
import { MAX_MEGAPIXELS, MAX_SIDE } from './limits.js';
import { mediumOf } from './medium.js';
import { headIn, headOf, pictureFormatOf, type PictureFormat } from './signature.js';
import { bytesOf, type Bytes } from './strip/bytes.js';
import { isWebFormat, stripIfAlike } from './strip/picture.js';
import { rasterise } from './svg.js';

/** Decoded, a megapixel takes 4 MB. Larger pictures than this wait for each other. */
const HUGE_MEGAPIXELS = 25;
const oneAtATime = pLimit(1);
/** Even a tiny file may be large once it is drawn. */
const twoAtATime = pLimit(2);

/** Makes a picture upright, small and free of metadata. One that is so already keeps its bytes. */
export async function preparePicture(file: Blob, name: string, head?: string): Promise<Medium> {
  let format: PictureFormat | undefined;
  try {
    format = pictureFormatOf(head ?? (await headOf(file)));
    if (format) return await prepare(file, format, name);
  } catch (error) {
    // Each decoder has its own errors for bad input.
    if (error instanceof Problem) throw error;
  }
  throw new Problem(format === 'heic' ? 'heicPicture' : 'brokenPicture', name);
}

/** Cuts a box, given in fractions from 0 to 1, out of a prepared picture. */
export async function cropPicture(picture: Blob, box: Box): Promise<Medium> {
  const format = pictureFormatOf(await headOf(picture));
  return redraw(await bytesOf(picture), format, box);
}

/** A smaller picture would be a blur on a card. */
const MIN_SIDE = 200;

/** The picture in this many bytes at most, or else as small as it may get. */
export async function shrinkPicture(picture: Blob, name: string, most: number): Promise<Blob> {
  if (picture.size <= most) return picture;
  let { blob } = await preparePicture(picture, name);
  const bytes = await bytesOf(blob);
  const format = pictureFormatOf(headIn(bytes));
  let side = longerSide(imageMeta(bytes));
  // At its own size first, where a scan gains enough by becoming a JPEG.
  if (blob.size > most && format !== 'jpg') ({ blob } = await redraw(bytes, format, WHOLE, side));
  while (blob.size > most && side > MIN_SIDE) {
    side = Math.max(MIN_SIDE, Math.floor(0.95 * side * Math.sqrt(most / blob.size)));
    ({ blob } = await redraw(bytes, format, WHOLE, side));
  }
  return blob.size < picture.size ? blob : picture;
}

async function prepare(file: Blob, format: PictureFormat, name: string): Promise<Medium> {
  const bytes = await bytesOf(file);
  if (format === 'svg') return twoAtATime(rasterise, bytes);

  const size = imageMeta(bytes);
  const megapixels = (size.width * size.height) / 1e6;
  if (megapixels > MAX_MEGAPIXELS) throw new Problem('tooManyPixels', name, MAX_MEGAPIXELS);

  if (isWebFormat(format)) {
    const bare = stripIfAlike(bytes, format);
    if (bare && longerSide(size) <= MAX_SIDE) {
      const medium = await mediumOf(bare, format);
      (await createImageBitmap(medium.blob)).close();
      return medium;
    }
  }
  const work = () => twoAtATime(redraw, bytes, format, WHOLE);
  return megapixels > HUGE_MEGAPIXELS ? oneAtATime(work) : work();
}

/** Follows the EXIF orientation. It takes bytes, since Firefox fails on a Blob of several parts. */
const decode = (bytes: Bytes) => createImageBitmap(new Blob([bytes]));

async function redraw(
  bytes: Bytes,
  format: PictureFormat | undefined,
  box: Box,
  side = MAX_SIDE,
): Promise<Medium> {
  const bitmap = await decode(bytes);
  const [x, width] = span(box.x, box.width, bitmap.width);
  const [y, height] = span(box.y, box.height, bitmap.height);
  const context = await shrink(bitmap, { x, y, width, height }, side);
  return encode(context, { photo: format === 'jpg' });
}

/** From fractions to whole pixels: at least one, and none outside the picture. */
function span(from: number, length: number, pixels: number): [start: number, length: number] {
  const clamp = (fraction: number, least: number, most: number) =>
    Math.min(Math.max(Math.round(fraction * pixels), least), most);
  const start = clamp(from, 0, pixels - 1);
  return [start, clamp(from + length, start + 1, pixels) - start];
}
