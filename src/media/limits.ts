import { MAX_FILE_MEGABYTES } from '../deck/deck.js';

export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1e6;
export const MAX_ARCHIVE_ENTRIES = 20_000;
export const MAX_MEGAPIXELS = 110;

/** The longer side of a stored picture, in pixels. */
export const MAX_SIDE = 1280;
