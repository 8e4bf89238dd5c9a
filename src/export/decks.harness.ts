import fc from 'fast-check';
import { parseDeck } from '../deck/parse.js';

const PIECES = [
  '</script>',
  '<!--',
  '<b>',
  '"',
  "'",
  '&amp;',
  '%41',
  '#',
  '?',
  '\\',
  ' ',
  '\n',
  '\t',
  '\u00a0',
  'ä',
  '猫',
  '🦊',
  'a',
];

const text = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 5 })
  .map((pieces) => pieces.join(''))
  .filter((one) => one.trim());
const face = fc.record({ text, lang: fc.constantFrom('de', '"><b>') }, { requiredKeys: ['text'] });
const card = fc.record({ face, match: face, note: text }, { requiredKeys: ['face'] });

/** Text decks, full of what could be taken for markup or for part of an address. */
export const textDecks = fc
  .record(
    { title: text, cards: fc.array(card, { minLength: 2, maxLength: 3 }) },
    { requiredKeys: ['cards'] },
  )
  .map((deck) => parseDeck(deck));
