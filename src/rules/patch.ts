/**
 * What changed in a JSON value. An object has the patches of the keys or indexes that changed, and
 * for an array any new `length`. `[value]` replaces, `[]` removes, and anything else is the new value.
 */
export type Patch = unknown;

type Parts = Record<string, unknown>;

const hasParts = (value: unknown): value is Parts => typeof value === 'object' && value !== null;

function whole(value: unknown): Patch {
  if (value === undefined) return [];
  return hasParts(value) ? [value] : value;
}

function diffOfArrays(before: readonly unknown[], after: readonly unknown[]) {
  let patch: Parts | undefined;
  for (let index = 0; index < after.length; index++) {
    const change = diff(before[index], after[index] ?? null);
    if (change !== undefined) (patch ??= {})[index] = change;
  }
  if (before.length !== after.length) (patch ??= {}).length = after.length;
  return patch;
}

function diffOfObjects(before: Parts, after: Parts) {
  let patch: Parts | undefined;
  for (const key in after) {
    // Assigning to this key would not add it.
    if (key === '__proto__') return whole(after);
    const change = diff(before[key], after[key]);
    if (change !== undefined) (patch ??= {})[key] = change;
  }
  for (const key in before) {
    if (key === '__proto__') return whole(after);
    if (!Object.hasOwn(after, key) && before[key] !== undefined) (patch ??= {})[key] = [];
  }
  return patch;
}

/** Gives nothing if the two are alike. A part that both share is not looked into. */
export function diff(before: unknown, after: unknown): Patch {
  if (before === after) return undefined;
  if (!hasParts(before) || !hasParts(after)) return whole(after);
  if (Array.isArray(before)) return Array.isArray(after) ? diffOfArrays(before, after) : [after];
  return Array.isArray(after) ? [after] : diffOfObjects(before, after);
}

/** A new value, which shares with `before` all that did not change. */
export function patched(before: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) return patch[0];
  if (!hasParts(patch)) return patch === undefined ? before : patch;
  if (Array.isArray(before)) {
    const length = Number(patch.length ?? before.length);
    return Array.from({ length }, (_, index) => patched(before[index], patch[index]));
  }
  const parts = new Map(Object.entries(before as Parts));
  for (const [key, change] of Object.entries(patch)) {
    const part = patched(parts.get(key), change);
    if (part === undefined) parts.delete(key);
    else parts.set(key, part);
  }
  return Object.fromEntries(parts);
}
