import * as v from 'valibot';
import { Problem } from '../../deck/problem.js';
import { describe } from '../../locales/problems.js';
import { MAX_NAME, PROTOCOL, type Hello, type Reply } from '../../rules/protocol.js';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const whole = (least: number, most: number): v.GenericSchema<unknown, number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const token = v.pipe(v.string(), v.regex(/^[\w-]{22,64}$/));

const greeting = v.object({ type: v.literal('hello'), protocol: v.number() });

const hello = v.object({
  ...greeting.entries,
  game: v.string(),
  token,
  former: v.optional(token),
  name: v.pipe(v.string(), v.maxCodePoints(MAX_NAME)),
  opens: v.boolean(),
  since: v.optional(count),
});

/** Throws a `Problem` if what a page sent is not of this shape. */
export function checked<Shape>(schema: v.GenericSchema<unknown, Shape>, sent: unknown): Shape {
  const { success, output } = v.safeParse(schema, sent, { abortEarly: true });
  if (!success) throw new Problem('roomMessage');
  return output;
}

export function parsed(text: unknown): unknown {
  try {
    return JSON.parse(typeof text === 'string' ? text : '');
  } catch {
    throw new Problem('roomMessage');
  }
}

export function readHello(sent: unknown): Hello {
  // Another version's hello may differ in all else.
  const { protocol } = checked(greeting, sent);
  if (protocol !== PROTOCOL) throw new Problem('roomProtocol', String(protocol), PROTOCOL);
  return checked(hello, sent);
}

/** The cause lets a page say it in its own language. */
export const faultOf = (problem: Problem): Reply => ({
  type: 'fault',
  cause: problem.cause,
  message: describe(problem),
});
