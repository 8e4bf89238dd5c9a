/**
 * What changed in a JSON value. An object has the patches of the keys or indexes that changed, and
 * for an array any new `length`, and as `shift` how many items left its front.
 * `[value]` replaces, `[]` removes, and anything else is the new value.
 */
export type Patch = unknown;

export type Parts = Record<string, unknown>;

export const hasParts = (value: unknown): value is Parts =>
  typeof value === 'object' && value !== null;

/** A new value, which shares with `before` all that did not change. */
export function patched(before: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) return patch[0];
  if (!hasParts(patch)) return patch === undefined ? before : patch;
  if (Array.isArray(before)) {
    const length = Number(patch.length ?? before.length);
    const shift = Number(patch.shift ?? 0);
    return Array.from({ length }, (_, index) => patched(before[index + shift], patch[index]));
  }
  const parts = new Map(Object.entries(before as Parts));
  for (const [key, change] of Object.entries(patch)) {
    const part = patched(parts.get(key), change);
    if (part === undefined) parts.delete(key);
    else parts.set(key, part);
  }
  return Object.fromEntries(parts);
}
