import type { Locate } from './locate-picture.js';
import { PACKED_ID, type Packed } from './packed.js';

let packed: Packed | undefined;

/** An exported page holds the pictures that its deck uses. */
export const locate: Locate = (file, found) => {
  packed ??= JSON.parse(document.getElementById(PACKED_ID)?.textContent ?? '{}') as Packed;
  const drawing = packed[file];
  found(drawing ? `data:image/svg+xml,${encodeURIComponent(drawing)}` : '');
};
