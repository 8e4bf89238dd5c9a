import { hash } from '../deck/random.js';
import type { Attempt } from '../rules/homework.js';

const VERSION = 1;
const CHECK_LENGTH = 7;

/** An attempt as its link holds it. The names of 1,000 pairs would fit no QR code, so it has their places. */
export interface LinkedAttempt extends Omit<Attempt, 'pairs' | 'missed'> {
  /** `editionOf` the pairs that were asked. */
  readonly edition: string;
  /** The places among them of those that were missed. */
  readonly missed: readonly number[];
}

/** A result link. `newer` is one of a later version of Flipdeck. */
export type FoundResult = { readonly homework: string } & (
  | { readonly attempt: LinkedAttempt; readonly fault?: undefined }
  | { readonly attempt?: undefined; readonly fault: 'cut' | 'newer' }
);

type Fields = [id: string, name: string, grade: number, seconds: number, edition: string];

/** Names the `pairName`s of a deck, in their order. */
export const editionOf = (pairs: readonly string[]): string => hash(pairs.join()).toString(36);

/** The `hand-in` of homework with no server. `homework` is its id, in letters, digits and hyphens. */
export const resultAddress = (app: string, homework: string): string =>
  `${app}#/result/${homework}`;

/** The homework that a `resultAddress` names. Nothing, for the address of a server. */
export const homeworkAt = (address: string): string | undefined =>
  /#\/result\/([\w-]+)$/.exec(address)?.[1];

const checkOf = (homework: string, body: string) =>
  hash(`${homework}.${body}`).toString(36).padStart(CHECK_LENGTH, '0');

// Chats take `_` for italics and leave a last `-` out of a link, so a code has letters and digits alone.
const toDigits = (bytes: readonly number[]) =>
  bytes.reduce((sum, byte) => sum * 256n + BigInt(byte), 0n).toString(36);

function toBytes(digits: string) {
  const bytes: number[] = [];
  let rest = Array.from(digits).reduce((sum, digit) => sum * 36n + BigInt(parseInt(digit, 36)), 0n);
  for (; rest; rest /= 256n) bytes.unshift(Number(rest % 256n));
  return bytes;
}

/** Its code is the version, the fields as JSON, a zero, a bit for each pair, and then a checksum. */
export function resultLink(address: string, attempt: Attempt): string {
  const { id, name, grade, seconds, pairs } = attempt;
  const fields: Fields = [id, name, grade, Math.round(seconds), editionOf(pairs)];
  const missed = new Set(attempt.missed.map(({ pair }) => pair));
  const bits = Array.from({ length: Math.ceil(pairs.length / 8) }, (_, byte) =>
    pairs
      .slice(8 * byte, 8 * byte + 8)
      .reduce((sum, pair, bit) => sum + (missed.has(pair) ? 1 << bit : 0), 0),
  );
  const body = toDigits([VERSION, ...new TextEncoder().encode(JSON.stringify(fields)), 0, ...bits]);
  return `${address}.${body}${checkOf(homeworkAt(address) ?? '', body)}`;
}

function attemptIn(bytes: readonly number[]): LinkedAttempt | undefined {
  const end = bytes.indexOf(0);
  let fields: unknown;
  try {
    fields = JSON.parse(new TextDecoder().decode(new Uint8Array(bytes.slice(0, end))));
  } catch {
    return undefined;
  }
  if (!Array.isArray(fields)) return undefined;
  if (fields.map((field) => typeof field).join() !== 'string,string,number,number,string')
    return undefined;
  const [id, name, grade, seconds, edition] = fields as Fields;
  if (!name.trim() || grade < 0 || grade > 100 || seconds < 0) return undefined;
  const missed = bytes
    .slice(end + 1)
    .flatMap((bits, byte) =>
      [0, 1, 2, 3, 4, 5, 6, 7].flatMap((bit) => (bits & (1 << bit) ? 8 * byte + bit : [])),
    );
  return { id, name, grade, seconds, edition, missed };
}

function read(homework: string, code: string): FoundResult {
  const body = code.slice(0, -CHECK_LENGTH);
  if (!body || code.slice(-CHECK_LENGTH) !== checkOf(homework, body))
    return { homework, fault: 'cut' };
  const [version, ...bytes] = toBytes(body);
  if (version !== VERSION) return { homework, fault: 'newer' };
  const attempt = attemptIn(bytes);
  return attempt ? { homework, attempt } : { homework, fault: 'cut' };
}

/** Every result link in a text, such as a whole chat or one address, with its repeats. */
export const resultsIn = (text: string): FoundResult[] =>
  Array.from(
    text.matchAll(/(?:#|%23)(?:\/|%2F)result(?:\/|%2F)([\w-]+)(?:\.([a-z\d]{0,4000}))?/gi),
    ([, homework = '', code = '']) => read(homework, code),
  );

/** The whole attempt, given the edition that it names: each pair's name and words, in order. */
export function attemptOf(
  { id, name, grade, seconds, missed }: LinkedAttempt,
  edition: Attempt['missed'],
): Attempt {
  const pairs = edition.map(({ pair }) => pair);
  return { id, name, grade, seconds, pairs, missed: missed.flatMap((at) => edition[at] ?? []) };
}
