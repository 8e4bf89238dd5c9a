export const ZONES = ['deck', 'hand', 'field', 'discard', 'banished'] as const;

export const FIELD_COLUMNS = 5;
export const FIELD_SLOTS = 2 * FIELD_COLUMNS;
