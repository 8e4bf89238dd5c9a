import { emojiAt } from '../deck/emoji-address.js';
import { fileNameOf } from './file-name.js';
import { locate } from './locate-picture.js';

/** The emoji as the device draws it. Without `<` and `&`, it can be nothing but text. */
const plain = (emoji: string) =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 32 32"><text x="16" y="25" font-size="25" text-anchor="middle">${emoji.replace(/[<&\p{Cs}]/gu, '')}</text></svg>`,
  )}`;

/** The files that failed since the network last came back, so that a card does not wait at each flip. */
const failed = new Set<string>();
const forgetFailures = () => failed.clear();

/** The address that each image was last given. */
const wanted = new WeakMap<HTMLImageElement, string>();

/**
 * Gives an image a picture's address, which may be `emoji:🦊`. If the library lacks that picture or is
 * out of reach, the image shows the plain emoji, and fires no `error`.
 */
export function loadPicture(address: string, image = new Image()): HTMLImageElement {
  wanted.set(image, address);
  const emoji = emojiAt(address);
  if (!emoji) return Object.assign(image, { src: address });

  locate(fileNameOf(emoji), (src) => {
    if (wanted.get(image) !== address) return;
    const fallBack = (event: Event) => {
      if (image.src !== src) return;
      event.stopImmediatePropagation();
      failed.add(src);
      addEventListener('online', forgetFailures);
      image.src = plain(emoji);
    };
    // While capturing, this comes before the image's other listeners.
    image.addEventListener('error', fallBack, true);
    image.src = src && !failed.has(src) ? src : plain(emoji);
  });
  return image;
}
