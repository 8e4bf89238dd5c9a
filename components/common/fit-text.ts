const fontSizeOf = (element: Element) => parseFloat(getComputedStyle(element).fontSize);

/** Shrinks a face's text until it fits. Each `yield` divides a write of style from a read of layout. */
function* fit(face: Element, text: HTMLElement) {
  const { style } = text;
  const room = () =>
    Math.min(text.clientWidth / text.scrollWidth, Math.sqrt(text.clientHeight / text.scrollHeight));

  text.removeAttribute('style');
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

const texts = new WeakMap<Element, HTMLElement>();
let observer: ResizeObserver | undefined;

/** Fits faces in step with each other, so that a preview of 200 costs as few layouts as one flip. */
function fitAll(entries: readonly ResizeObserverEntry[]) {
  let fits = entries.flatMap(({ target }) => {
    const text = texts.get(target);
    return text ? [fit(target, text)] : [];
  });
  while (fits.length) fits = fits.filter((steps) => !steps.next().done);
}

/** Fits a text to its face before the next paint, and at each change of size. Without a text, it stops. */
export function keepFitted(face: Element, text?: HTMLElement | null): void {
  observer ??= new ResizeObserver(fitAll);
  // Observing anew reports the size once more.
  observer.unobserve(face);
  if (!text) return;
  texts.set(face, text);
  observer.observe(face);
}
