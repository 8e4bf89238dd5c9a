import { Problem } from '../../deck/problem.js';

const OPENING_LENGTH = 2_000;
const WEB_PAGE = /^(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body)\b[^>]*>\s*</i;
const DOCUMENT = /^(?:\{\\(rtf)\d|%(pdf)-\d|<\?(xml) version)/i;
/** The decks of Cockatrice and Magic Online. */
export const XML_DECKLIST = /<cockatrice_deck\b|<Deck[\s>]/;
/** A tenth of random bytes are control characters, while a list has at most a stray few. */
const BINARY_SHARE = 0.05;
const STRAY_CONTROLS = 4;

/** Throws a `Problem` if the text is something other than a list. */
export function refuseIfNotAList(text: string, name: string): void {
  const opening = text.trimStart().slice(0, OPENING_LENGTH);
  if (!opening) throw new Problem('listEmpty', name);
  if (WEB_PAGE.test(opening)) throw new Problem('listWebPage', name);

  const format = DOCUMENT.exec(opening)?.slice(1).join('');
  if (format && !XML_DECKLIST.test(opening))
    throw new Problem('listDocument', name, format.toUpperCase());

  const controls = opening.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (controls > Math.max(STRAY_CONTROLS, BINARY_SHARE * opening.length)) {
    throw new Problem('listBinary', name);
  }
}
