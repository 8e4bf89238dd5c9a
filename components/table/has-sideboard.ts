import type { TableSettings } from './context.js';

export const hasSideboard = ({ list }: TableSettings): boolean =>
  !!list?.some(({ pile }) => pile === 'sideboard');
