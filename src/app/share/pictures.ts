import pLimit from 'p-limit';
import type { Deck } from '../../deck/deck.js';
import { fileNameOf } from '../../pictures/file-name.js';
import type { Packed } from '../../pictures/packed.js';
import { emojiIn } from '../../pictures/used.js';
import { fetchOwnFile } from '../offline/chunks.js';
import { PICTURES } from '../offline/optional.js';

/** The library has no skin tones and no flags, so it is not asked for them, which offline would fail. */
const NEVER_DRAWN = /\p{Emoji_Modifier}|\p{Regional_Indicator}/u;

async function drawingIn(file: string) {
  const response = await fetchOwnFile(PICTURES + file);
  // A file that is handed out must not lack a picture only because the server had a bad moment.
  if (response.status >= 500) throw new Error(`${response.url}: HTTP ${response.status}`);
  const text = await response.text();
  // Many hosts answer for a missing file with a page.
  return response.ok && text.startsWith('<svg') ? text : undefined;
}

/** The library's pictures of a deck, for a page that plays offline. Those that it lacks are left out. */
export async function packPictures(deck: Deck): Promise<Packed> {
  const files = emojiIn(deck)
    .filter((emoji) => !NEVER_DRAWN.test(emoji))
    .map(fileNameOf);
  const limit = pLimit(6);
  return Object.fromEntries(
    await Promise.all(files.map(async (file) => [file, await limit(drawingIn, file)] as const)),
  );
}
