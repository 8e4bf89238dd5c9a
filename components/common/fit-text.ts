import { emit } from './emit.js';

const MIN_FONT = 12;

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
    const size = parseFloat(getComputedStyle(text).fontSize);
    const smaller = size * Math.min(room(), 0.95);
    yield;
    style.fontSize = `${Math.max(smaller, MIN_FONT)}px`;
    // Words are broken only if they cannot shrink far enough.
    if (smaller < MIN_FONT) style.cssText += 'overflow-wrap:anywhere;hyphens:auto';
    yield;
  }
  emit(face, 'flipdeck-fit', !(room() < 1));
}

let observer: ResizeObserver | undefined;

/** Fits faces in step with each other, so that a preview of 200 costs as few layouts as one flip. */
export const textFitter = (): ResizeObserver =>
  (observer ??= new ResizeObserver((entries) => {
    let fits = entries.map(({ target }) => fit(target));
    while (fits.length) fits = fits.filter((steps) => !steps.next().done);
  }));
