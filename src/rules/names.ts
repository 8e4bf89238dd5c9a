import { MAX_NAME } from './protocol.js';

/** Signs that break a line, take no room, or turn the text beside them around. */
const UNSEEN = /[\s\p{Cc}\p{Cs}\u200b\u202a-\u202e\u2066-\u2069]+/gu;

/** A pupil's name on one line. It is empty if nothing of it would show. */
export function tidyName(typed: string): string {
  const spaced = typed.normalize().replace(UNSEEN, ' ');
  const name = Array.from(spaced.trim()).slice(0, MAX_NAME).join('').trim();
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name) ? name : '';
}
