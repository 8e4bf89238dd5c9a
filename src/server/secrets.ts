import { createHash, randomBytes, randomInt } from 'node:crypto';
import type { Random } from '../deck/random.js';

const RANGE = 2 ** 47;

export const secretRandom: Random = () => randomInt(RANGE) / RANGE;

export const randomName = (): string => randomBytes(16).toString('hex');

/** Codes, tokens and addresses are stored only as this, which is also safe as a file's name. */
export const digest = (text: string): string => createHash('sha256').update(text).digest('hex');
