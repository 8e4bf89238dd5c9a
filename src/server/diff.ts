import { hasParts, type Parts } from '../rules/patch.js';

/** Each move makes several patches. Writing them all into this one buffer leaves no garbage. */
let buffer = Buffer.allocUnsafeSlow(16_384);
let end = 0;

function reserve(bytes: number) {
  if (end + bytes <= buffer.length) return;
  const full = buffer;
  buffer = Buffer.allocUnsafeSlow(2 * (end + bytes));
  full.copy(buffer, 0, 0, end);
}

function writeAscii(text: string) {
  reserve(text.length);
  for (let index = 0; index < text.length; index++) buffer[end++] = text.charCodeAt(index);
}

function writeJson(value: unknown) {
  const text = JSON.stringify(value);
  reserve(3 * text.length);
  end += buffer.write(text, end);
}

function writeString(text: string) {
  reserve(text.length + 2);
  const start = end;
  buffer[end++] = 34;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    // Quotes, backslashes and all but printable ASCII.
    if (code === 34 || code === 92 || code < 32 || code > 126) {
      end = start;
      writeJson(text);
      return;
    }
    buffer[end++] = code;
  }
  buffer[end++] = 34;
}

function writeWhole(value: unknown) {
  if (value === undefined) writeAscii('[]');
  else if (typeof value === 'string') writeString(value);
  else if (typeof value === 'boolean' || (typeof value === 'number' && Number.isFinite(value)))
    writeAscii(String(value));
  else writeJson(hasParts(value) ? [value] : value);
}

/** Adds a field to the object that begins at `start`, if the two values differ. */
function writeField(start: number, key: string | number, before: unknown, after: unknown) {
  if (before === after) return;
  const mark = end;
  writeAscii(end === start ? '{' : ',');
  writeString(String(key));
  writeAscii(':');
  if (!writePatch(before, after)) end = mark;
}

/** How many items have left the front of a list whose others are all still there, as in a log. */
function shiftOf(before: readonly unknown[], after: readonly unknown[]) {
  const shift = hasParts(after[0]) ? before.indexOf(after[0]) : 0;
  return shift > 0 && before.every((item, index) => index < shift || item === after[index - shift])
    ? shift
    : 0;
}

function writeItems(before: readonly unknown[], after: readonly unknown[]) {
  const [start, shift] = [end, shiftOf(before, after)];
  writeField(start, 'shift', 0, shift);
  for (let index = 0; index < after.length; index++)
    writeField(start, index, before[index + shift], after[index] ?? null);
  writeField(start, 'length', before.length, after.length);
}

function writeFields(before: Parts, after: Parts) {
  const start = end;
  let lacking = 0;
  for (const key in before) if (before[key] !== undefined) lacking++;
  for (const key in after) {
    const old = before[key];
    // Every object inherits `__proto__`, and some functions.
    const isOwn = old !== undefined && old !== Object.prototype && typeof old !== 'function';
    if (isOwn) lacking--;
    writeField(start, key, isOwn ? old : undefined, after[key]);
  }
  if (lacking)
    for (const key in before)
      if (!Object.hasOwn(after, key)) writeField(start, key, before[key], undefined);
}

/** Gives whether it wrote anything. */
function writePatch(before: unknown, after: unknown): boolean {
  if (!hasParts(before) || !hasParts(after) || Array.isArray(before) !== Array.isArray(after)) {
    writeWhole(after);
    return true;
  }
  const start = end;
  if (Array.isArray(before) && Array.isArray(after)) writeItems(before, after);
  else writeFields(before, after);
  if (end === start) return false;
  writeAscii('}');
  return true;
}

/**
 * The `Patch` between two values as JSON in UTF-8, between two pieces of ASCII, or nothing if the values
 * are alike. A part that both share is not looked into.
 */
export function diff(before: unknown, after: unknown, head = '', tail = ''): Buffer | undefined {
  end = 0;
  writeAscii(head);
  if (before === after || !writePatch(before, after)) return undefined;
  writeAscii(tail);
  const patch = Buffer.allocUnsafe(end);
  buffer.copy(patch, 0, 0, end);
  return patch;
}
