export { memory } from './memory/memory.js';
export { par } from './memory/par.js';
export type * from './memory/types.js';
export { adviser } from './puzzle/hint.js';
export { puzzle } from './puzzle/puzzle.js';
export type * from './puzzle/types.js';
export * from './rules.js';
export { score, stars } from './score.js';
