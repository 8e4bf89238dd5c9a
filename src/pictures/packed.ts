/** The text of pictures, by the names of their files. */
export type Packed = Partial<Record<string, string>>;

/** The element in which an exported page holds them, as JSON. */
export const PACKED_ID = 'flipdeck-pictures';
