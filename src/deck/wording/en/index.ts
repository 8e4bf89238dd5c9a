import { decks } from './decks.js';
import { files } from './files.js';
import { lists } from './lists.js';

export const en = { ...decks, ...lists, ...files };
