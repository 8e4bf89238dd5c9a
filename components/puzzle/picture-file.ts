import { Problem } from '../../src/deck/problem.js';
import { headOf, pictureFormatOf } from '../../src/media/signature.js';
import { isWebFormat, stripPicture } from '../../src/media/strip/picture.js';

export { lookAlikes } from './alike.js';

const WEB_PAGE = /<(!doctype html|html|head|body)[\s>]/i;

/** The copy that the image element has just fetched will do. */
const fetchAgain = (src: string) => fetch(src, { cache: 'force-cache' });

/** Why an image element gave up, which it does not tell. Rejects if the file may not be read. */
export async function whyUnshown(src: string, name: string): Promise<Problem> {
  const response = await fetchAgain(src);
  if (!response.ok) return new Problem('unreachable', name, `HTTP ${response.status}`);
  const file = await response.blob();
  if (!file.size) return new Problem('emptyPicture', name);
  const head = await headOf(file);
  const format = pictureFormatOf(head);
  if (!format && WEB_PAGE.test(head)) return new Problem('pageForPicture', name);
  try {
    // A good file was kept from the element by the network, or by the page's policy.
    (await createImageBitmap(file)).close();
    return new Problem('pictureFailed', name);
  } catch {
    return new Problem(format === 'heic' ? 'heicPicture' : 'brokenPicture', name);
  }
}

/** Whether the file of a picture that was `drawn` stops before its end. Nothing, unless it is the site's own. */
export async function endsEarly(
  src: string,
  drawn: CanvasRenderingContext2D,
): Promise<boolean | undefined> {
  if (!src.startsWith(`${location.origin}/`)) return undefined;
  if (!hasBlankCorner(drawn)) return false;
  const file = await (await fetchAgain(src)).blob();
  const format = pictureFormatOf(await headOf(file));
  if (!format || !isWebFormat(format)) return false;
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    stripPicture(bytes, format);
    return false;
  } catch {
    return true;
  }
}

/** What browsers draw in place of the missing end of a file. Any corner may be that of a turned photo. */
function hasBlankCorner(context: CanvasRenderingContext2D) {
  const { width, height } = context.canvas;
  // One pixel in, since scaling blurs the edge.
  return [1, width - 2].some((x) =>
    [1, height - 2].some((y) => {
      const pixel = context.getImageData(x, y, 1, 1).data;
      return !pixel[3] || pixel.every((value) => value === 255);
    }),
  );
}
