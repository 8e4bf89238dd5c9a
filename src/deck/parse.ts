import { MAX_CARDS, MAX_CHARACTERS } from './deck.js';
import { isColour, SIDE_PILES } from './values.js';
import type { Card, Deck, Face } from './deck.js';
import { emojiAt } from './emoji-address.js';
import { Problem } from './problem.js';

type Fields = Partial<Record<string, unknown>>;

/** Makes an address absolute, and throws if it is not an address. */
export type Resolve = (address: string) => string;

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value) || {};

const withoutGaps = <Shape extends object>(object: Shape) =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as Shape;

/** Checks and normalises a deck. Throws a `Problem` that names the first fault. */
export function parseDeck(input: unknown, resolve: Resolve = (address) => address): Deck {
  const { version = 1, title, back, theme, decklist, cards } = fieldsOf(input);
  if (version !== 1 && version !== '1') throw new Problem('version', JSON.stringify(version));
  if (!Array.isArray(cards)) throw new Problem('notDeck');
  if (cards.length === 0) throw new Problem('empty');
  if (cards.length > MAX_CARDS) throw new Problem('tooManyCards', cards.length);

  const { text, address } = readers(0, resolve);
  const look = fieldsOf(theme);
  const accent = text(look.accent, 'theme.accent');
  if (accent && !isColour(accent)) throw new Problem('notColour', accent);
  const checked = withoutGaps({
    accent,
    logo: address(look.logo, 'theme.logo'),
    message: text(look.message, 'theme.message'),
  });
  return withoutGaps({
    version: 1,
    title: text(title, 'title'),
    back: address(back, 'back'),
    theme: Object.keys(checked).length ? checked : undefined,
    decklist: decklist === true || undefined,
    cards: Array.from(cards, (card, index) => parseCard(card, index + 1, resolve)),
  });
}

function parseCard(input: unknown, number: number, resolve: Resolve): Card {
  const { id, face, match, note, copies, pile, ...rest } = fieldsOf(input);
  // A misspelt `match` would silently turn a word list into twins.
  const [unknown] = Object.keys(rest);
  if (unknown && match == null) throw new Problem('unknown', number, unknown);
  const { text, side } = readers(number, resolve);
  const card = withoutGaps({
    id: text(id, 'id'),
    face: side(face, 'face'),
    match: match == null ? undefined : side(match, 'match'),
    note: text(note, 'note'),
    copies: copies == null ? undefined : Number(copies),
    pile: SIDE_PILES.find((name) => name === pile),
  });
  if (card.copies !== undefined && !(Number.isInteger(card.copies) && card.copies > 0)) {
    throw new Problem('notCount', number, 'copies');
  }
  if (pile && !card.pile) throw new Problem('notPile', number);
  return card;
}

/** Readers for the fields of one card, which name that card when they refuse a value. */
function readers(card: number, resolve: Resolve) {
  function text(value: unknown, field: string, limit = MAX_CHARACTERS) {
    if (value == null) return undefined;
    if (typeof value !== 'string' && typeof value !== 'number') {
      throw new Problem('notText', card, field);
    }
    const trimmed = String(value).trim();
    // The limit counts code points, which take one or two units each.
    if (trimmed.length > limit && Array.from(trimmed.slice(0, 2 * limit + 1)).length > limit) {
      throw new Problem('tooLong', card, field);
    }
    return trimmed || undefined;
  }

  function address(value: unknown, field: string) {
    const written = text(value, field, Infinity);
    try {
      return written && (emojiAt(written) ? decodeURI(written) : resolve(written));
    } catch {
      throw new Problem('notAddress', card, field);
    }
  }

  function side(value: unknown, field: string): Face {
    const given = typeof value === 'object' ? fieldsOf(value) : { text: value };
    const face = withoutGaps({
      text: text(given.text, field),
      lang: text(given.lang, `${field}.lang`),
      image: address(given.image, `${field}.image`),
      alt: text(given.alt, `${field}.alt`),
      audio: address(given.audio, `${field}.audio`),
      credit: text(given.credit, `${field}.credit`),
    });
    if (!(face.text ?? face.image ?? face.audio)) throw new Problem('blank', card, field);
    return face;
  }

  return { text, address, side };
}
