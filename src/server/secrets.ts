import { createHash, createHmac, randomBytes, randomInt } from 'node:crypto';
import type { Random } from '../deck/random.js';

const RANGE = 2 ** 47;

export const secretRandom: Random = () => randomInt(RANGE) / RANGE;

export const randomName = (): string => randomBytes(16).toString('hex');

export const randomToken = (): string => randomBytes(18).toString('base64url');

/** No vowels, so that a code spells no word, and nothing that is misread when it is typed from a board. */
const CODE_SIGNS = '23456789bcdfghjkmnpqrstvwxz';

/** About 66 bits. */
export const randomCode = (): string =>
  Array.from({ length: 14 }, () => CODE_SIGNS[randomInt(CODE_SIGNS.length)]).join('');

/** Codes and tokens are stored only as this. */
export const digest = (text: string | Uint8Array): string =>
  createHash('sha256').update(text).digest('hex');

/** What a store calls a sender. Without the secret, which no store holds, it leads to no address. */
export const ownerOf = (sender: string, secret: string): string =>
  createHmac('sha256', secret).update(sender).digest('hex').slice(0, 16);
