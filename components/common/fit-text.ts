const fontSizeOf = (element: Element) => parseFloat(getComputedStyle(element).fontSize);

/** Shrinks a face's text until it fits. Each `yield` divides a write of style from a read of layout. */
function* fit(face: Element) {
  const text = face.shadowRoot?.querySelector('p');
  if (!text) return;
  const { style } = text;
  const room = () =>
    Math.min(text.clientWidth / text.scrollWidth, Math.sqrt(text.clientHeight / text.scrollHeight));

  style.cssText = '';
  yield;
  while (room() < 1 && !style.overflowWrap) {
    const least = Math.max(12, 0.75 * fontSizeOf(face));
    const smaller = fontSizeOf(text) * Math.min(room(), 0.95);
    yield;
    style.fontSize = `${Math.max(smaller, least)}px`;
    // Words are broken only if they cannot shrink far enough.
    if (smaller < least) style.cssText += 'overflow-wrap:anywhere;hyphens:auto';
    yield;
  }
  const isCutOff = room() < 1;
  yield;
  if (isCutOff) style.maskImage = 'linear-gradient(#000 70%, #0000)';
}

let observer: ResizeObserver | undefined;

/** Fits faces in step with each other, so that a preview of 200 costs as few layouts as one flip. */
export const textFitter = (): ResizeObserver =>
  (observer ??= new ResizeObserver((entries) => {
    let fits = entries.map(({ target }) => fit(target));
    while (fits.length) fits = fits.filter((steps) => !steps.next().done);
  }));
