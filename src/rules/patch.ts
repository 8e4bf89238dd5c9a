/**
 * What changed in a JSON value. An object has the patches of the keys or indexes that changed, and
 * for an array any new `length`, and as `shift` how many items left its front.
 * `[value]` replaces, `[]` removes, and anything else is the new value.
 */
export type Patch = unknown;

type Parts = Record<string, unknown>;

const hasParts = (value: unknown): value is Parts => typeof value === 'object' && value !== null;

function whole(value: unknown) {
  if (value === undefined) return '[]';
  if (typeof value === 'boolean' || Number.isFinite(value)) return (value as number).toString();
  return JSON.stringify(hasParts(value) ? [value] : value);
}

const quoted = (key: string) => (/^\w*$/.test(key) ? `"${key}"` : JSON.stringify(key));

const withField = (fields: string, name: string, value: string | number) =>
  `${fields ? `${fields},` : '{'}${name}:${value}`;

/** How many items have left the front of a list whose others are all still there, as in a log. */
function shiftOf(before: readonly unknown[], after: readonly unknown[]) {
  const shift = hasParts(after[0]) ? before.indexOf(after[0]) : 0;
  return shift > 0 && before.every((item, index) => index < shift || item === after[index - shift])
    ? shift
    : 0;
}

function diffOfArrays(before: readonly unknown[], after: readonly unknown[]) {
  const shift = shiftOf(before, after);
  let fields = shift ? withField('', '"shift"', shift) : '';
  for (let index = 0; index < after.length; index++) {
    const change = diff(before[index + shift], after[index] ?? null);
    if (change) fields = withField(fields, `"${index}"`, change);
  }
  if (before.length !== after.length) fields = withField(fields, '"length"', after.length);
  return fields ? `${fields}}` : undefined;
}

function diffOfObjects(before: Parts, after: Parts) {
  let fields = '';
  let lacking = 0;
  for (const key in before) if (before[key] !== undefined) lacking++;
  for (const key in after) {
    // Every object inherits this key, and some functions.
    if (key === '__proto__') return whole(after);
    const old = before[key];
    if (old !== undefined && typeof old !== 'function') lacking--;
    const change = diff(old, after[key]);
    if (change) fields = withField(fields, quoted(key), change);
  }
  if (lacking)
    for (const key in before)
      if (!Object.hasOwn(after, key)) fields = withField(fields, quoted(key), '[]');
  return fields ? `${fields}}` : undefined;
}

/**
 * The patch between two values, or nothing if they are alike. A part that both share is not looked
 * into. It is written as JSON at once, which is quicker than building it first.
 */
export function diff(before: unknown, after: unknown): string | undefined {
  if (before === after) return undefined;
  if (!hasParts(before) || !hasParts(after)) return whole(after);
  if (Array.isArray(before))
    return Array.isArray(after) ? diffOfArrays(before, after) : whole(after);
  return Array.isArray(after) ? whole(after) : diffOfObjects(before, after);
}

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
