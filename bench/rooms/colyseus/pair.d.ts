import type { Actor } from '../measure.js';

export function colyseusPair(port: number, number: number): Promise<Actor>;
