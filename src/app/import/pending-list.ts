// A list that has not become a deck yet outlasts a reload or a stray Back, where storage allows.

import type { Choices } from '../../import/source.js';
import type { ChosenPictures } from '../pictures/placing.js';

/** What was done in the preview. */
interface Adjustments {
  /** For the typed list, and then for each pasted one. */
  readonly choices: readonly Choices[];
  readonly pictures: readonly ChosenPictures[];
}

export interface PendingList extends Adjustments {
  readonly typed: string;
  readonly pasted: readonly string[];
}

const NONE: PendingList = { typed: '', pasted: [], choices: [], pictures: [] };

/** Each deck that is added to has its own, so that no list strays into another deck. */
function keysOf(deckId?: string) {
  const typed = deckId ? `flipdeck:list/${deckId}` : 'flipdeck:list';
  return { typed, pasted: `${typed}:pasted`, adjustments: `${typed}:adjustments` };
}

export function readPendingList(deckId?: string): PendingList {
  const keys = keysOf(deckId);
  try {
    return {
      ...NONE,
      ...(JSON.parse(sessionStorage.getItem(keys.adjustments) ?? '{}') as Partial<Adjustments>),
      typed: sessionStorage.getItem(keys.typed) ?? '',
      pasted: JSON.parse(sessionStorage.getItem(keys.pasted) ?? '[]') as string[],
    };
  } catch {
    return NONE;
  }
}

export function savePendingList(
  { typed, pasted, ...adjustments }: PendingList,
  deckId?: string,
): void {
  const keys = keysOf(deckId);
  try {
    // What does not fit must not leave an older list behind.
    for (const key of Object.values(keys)) sessionStorage.removeItem(key);
    if (typed) sessionStorage.setItem(keys.typed, typed);
    if (pasted.length) sessionStorage.setItem(keys.pasted, JSON.stringify(pasted));
    if (typed || pasted.length)
      sessionStorage.setItem(keys.adjustments, JSON.stringify(adjustments));
    else if (!deckId) savePendingTitle(undefined);
  } catch {
    // The list is still on the screen.
  }
}

/** Only a new deck has a title to type. */
const TITLE_KEY = 'flipdeck:list:title';

export function readPendingTitle(): string | undefined {
  try {
    return sessionStorage.getItem(TITLE_KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function savePendingTitle(title?: string): void {
  try {
    // A title whose list is gone must not turn up above the next one.
    const hasList = Object.values(keysOf()).some((key) => sessionStorage.getItem(key));
    if (title !== undefined && hasList) sessionStorage.setItem(TITLE_KEY, title);
    else sessionStorage.removeItem(TITLE_KEY);
  } catch {
    // The title is still on the screen.
  }
}

export const clearPendingList = (deckId?: string): void => savePendingList(NONE, deckId);
