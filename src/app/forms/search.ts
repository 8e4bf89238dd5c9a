import { sidesOf, type Card } from '../../deck/deck.js';

const plain = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();

/** Some texts as a search reads them, whatever their case and accents. */
export const searchable = (texts: readonly (string | undefined)[]): string =>
  plain(texts.join('\n'));

/** Tests whether what is `searchable` holds the query. */
export function matcher(query: string): (searched: string) => boolean {
  const wanted = plain(query.trim());
  return (searched) => searched.includes(wanted);
}

export const textsOf = (card: Card): (string | undefined)[] => [
  card.note,
  ...sidesOf(card).flatMap(({ text, alt }) => [text, alt]),
];
