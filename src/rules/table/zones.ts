/** The piles in which a card can start. Nobody but their player can touch them. */
export const START_PILES = ['deck', 'sideboard', 'extra'] as const;

export const ZONES = [...START_PILES, 'hand', 'field', 'discard', 'banished'] as const;

export const FIELD_COLUMNS = 5;
/** The slots that a field has at least. */
export const FIELD_SLOTS = 2 * FIELD_COLUMNS;

/** Whether the cards in a zone show to everyone, unless they lie face down. */
export const isOpen = (zone: string): boolean =>
  zone === 'field' || zone === 'discard' || zone === 'banished';
