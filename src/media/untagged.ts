import pLimit from 'p-limit';
import { preparePicture } from './picture.js';
import { headIn, pictureFormatOf, soundFormatOf, type PictureFormat } from './signature.js';
import { bytesOf, type Bytes } from './strip/bytes.js';
import { isWebFormat, stripIfAlike } from './strip/picture.js';
import { stripSound } from './strip/sound.js';
import { stripSvg } from './strip/svg.js';

/** Most of the time goes on reading files from another process, which overlaps well. */
const fewAtATime = pLimit(4);

/**
 * A picture or sound as it may leave the device: without its tags. Every way out calls this, since
 * a page's own media, a restored backup's and an earlier version's sounds never met the importer.
 * Anything else comes back as it is. Rejects with a `Problem` for a damaged picture.
 */
export const untagged = (file: Blob, name: string): Promise<Blob> => fewAtATime(strip, file, name);

async function strip(file: Blob, name: string): Promise<Blob> {
  const bytes = await bytesOf(file);
  const head = headIn(bytes);
  if (soundFormatOf(head)) return new Blob([stripSound(bytes).bytes], { type: file.type });
  const format = pictureFormatOf(head);
  if (!format) return file;
  // Redrawing keeps the orientation and the colours that the tags gave, or says what is wrong.
  return withoutRedrawing(file, bytes, format) ?? (await preparePicture(file, name, head)).blob;
}

function withoutRedrawing(picture: Blob, bytes: Bytes, format: PictureFormat): Blob | undefined {
  try {
    if (format === 'svg') {
      const drawing = stripSvg(bytes);
      return drawing === undefined ? undefined : new Blob([drawing], { type: 'image/svg+xml' });
    }
    const bare = isWebFormat(format) ? stripIfAlike(bytes, format) : undefined;
    // Nearly every picture has nothing to lose, and a new blob would be a copy in memory.
    if (bare?.length === bytes.length) return picture;
    return bare && new Blob([bare], { type: picture.type });
  } catch {
    return undefined;
  }
}
