import { decks } from './decks.js';
import { files } from './files.js';
import { lists } from './lists.js';
import { rooms } from './rooms.js';

export const zh = { ...decks, ...lists, ...files, ...rooms };
