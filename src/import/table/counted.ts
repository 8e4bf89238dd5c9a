import type { Face, SidePile } from '../../deck/deck.js';
import type { DeckBuilder } from './builder.js';
import { cardOf, type Plan } from './cards.js';
import { filledCells, textOf, textsOf, type Row } from './table.js';

const PILES: Record<SidePile, RegExp> = {
  sideboard:
    /^(?:side ?(?:board(?:ed)?|deck)?|sb|maybe(?:board)?|companion|réserve|reserva|banquillo|サイドボード)$/i,
  extra: /^(?:extra(?: ?deck)?|commanders?|tokens?)$/i,
};

/** The pile that a heading or a cell names, such as “Sideboard (15)”. */
export function pileNamed(text: string): SidePile | undefined {
  const name = text.replace(/[^\p{L} ]/gu, '').trim();
  return (['sideboard', 'extra'] as const).find((pile) => PILES[pile].test(name));
}

/** The number in a cell such as `4x`. */
export const countIn = (text = ''): string => text.normalize('NFKC').replace(/ ?[x×]$/i, '');

/** A card's own picture shows its name. Its file has that name, or one of the card's numbers. */
function illustrated(face: Face, details: readonly string[], builder: DeckBuilder): Face {
  const { text = '', ...rest } = face;
  const names = face.image ? [] : [text, ...details.filter((detail) => /^\S*\d\S*$/.test(detail))];
  const name = names.find((one) => builder.find(one)?.kind === 'image');
  return name ? { ...rest, image: builder.take(name)?.address, alt: text } : face;
}

/**
 * Adds the rows of a decklist. A card's pile is named in one of its cells, by a column that says
 * “yes”, or by the heading above it.
 */
export function addCounted(
  rows: readonly Row[],
  names: readonly string[],
  plan: Plan,
  builder: DeckBuilder,
): void {
  let section: SidePile | undefined;
  for (const row of rows) {
    const texts = textsOf(row);
    const [only = '', ...others] = filledCells(row).map((cell) => textOf(cell));
    if (others.length === 0 && (pileNamed(only) ?? /^(?:main|deck)/i.test(only))) {
      section = pileNamed(only);
      builder.skip(row, ['rowSection', row.number]);
      continue;
    }
    const details = texts.map((text, at) => (at === plan.face || at === plan.copies ? '' : text));
    const piles = details.map((text, at) =>
      pileNamed(/^(?:yes|true|x|1)$/i.test(text) ? (names[at] ?? '') : text),
    );
    const card = cardOf(row, plan, builder);
    const count = countIn(texts[plan.copies ?? -1]);
    builder.add(row, {
      ...card,
      face: illustrated(card.face, details, builder),
      copies: count && Number(count) !== 1 ? count : undefined,
      pile: piles.find(Boolean) ?? section,
    });
  }
}
