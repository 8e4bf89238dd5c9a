import type { SidePile } from './deck.js';

export const SIDE_PILES: readonly SidePile[] = ['sideboard', 'extra'];

export const isColour = (value: unknown): boolean => /^#[\da-f]{6}$/i.test(String(value));
