import { MAX_CARDS } from '../../deck/deck.js';
import type { Skipped } from '../source.js';
import type { Note } from './collection.js';
import { isCloze } from './entries.js';

/** A deck with its sub-decks. The package itself is the deck without a name. */
export interface AnkiDeck {
  readonly name: string;
  readonly notes: ReadonlySet<Note>;
}

const LEVEL = '::';
const collator = new Intl.Collator('en', { numeric: true });

/** The deck and those above it, up to the package. */
function lineOf(name: string) {
  const levels = name.split(LEVEL);
  return ['', ...levels.map((_, depth) => levels.slice(0, depth + 1).join(LEVEL))];
}

const pairsIn = ({ notes }: AnkiDeck) =>
  [...notes].reduce((sum, { type, decks }) => sum + (isCloze(type) ? decks.length : 1), 0);

/** The decks that can be chosen, parents first, and why others cannot. */
export function decksOf(notes: readonly Note[]): { decks: AnkiDeck[]; tooLarge: Skipped[] } {
  const lines = new Map<string, string[]>();
  const byName = new Map<string, Set<Note>>();
  for (const note of notes) {
    for (const own of note.decks) {
      const line = lines.get(own) ?? lineOf(own);
      lines.set(own, line);
      for (const name of line) byName.set(name, (byName.get(name) ?? new Set<Note>()).add(note));
    }
  }
  // A parent that holds nothing but one sub-deck is no other choice.
  const hollow = new Set<string | undefined>();
  for (const [name, { size }] of byName) {
    const parent = lineOf(name).at(-2) ?? '';
    if (name && byName.get(parent)?.size === size) hollow.add(parent);
  }

  const decks: AnkiDeck[] = [];
  const tooLarge: Skipped[] = [];
  for (const name of [...byName.keys()].sort(collator.compare)) {
    if (hollow.has(name)) continue;
    const deck = { name, notes: byName.get(name) ?? new Set<Note>() };
    const pairs = pairsIn(deck);
    if (pairs <= MAX_CARDS) decks.push(deck);
    else tooLarge.push({ place: name, cause: ['ankiDeckTooLarge', pairs] });
  }
  return { decks, tooLarge };
}

/** Its last level. Anki's own first deck says nothing about its cards. */
export const titleOf = ({ name }: AnkiDeck): string | undefined =>
  name && name !== 'Default' ? name.split(LEVEL).at(-1) : undefined;
