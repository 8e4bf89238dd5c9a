import { emojiAt } from '../../deck/emoji-address.js';
import { isColour } from '../../deck/values.js';

const MEDIA_FIELDS = ['image', 'audio', 'back', 'logo'];

/**
 * Whatever a server's message says, media load from its room alone, or from the page's own library.
 * The returned function copies a message with such addresses. An unchanged part keeps its copy.
 */
export function mediaResolver(room: string): (sent: unknown) => unknown {
  const copies = new WeakMap<object, unknown>();

  function field([key, value]: [string, unknown]): [string, unknown] {
    // The accent goes into a style, where other text could name a picture.
    if (key === 'accent' && !isColour(value)) return [key, undefined];
    if (!MEDIA_FIELDS.includes(key)) return [key, resolved(value)];
    const address = String(value);
    return [key, emojiAt(address) ? address : `${room}/${address}`];
  }

  function resolved(sent: unknown): unknown {
    if (typeof sent !== 'object' || !sent) return sent;
    const copy =
      copies.get(sent) ??
      (Array.isArray(sent)
        ? sent.map(resolved)
        : Object.fromEntries(Object.entries(sent).map(field)));
    copies.set(sent, copy);
    return copy;
  }

  return resolved;
}
