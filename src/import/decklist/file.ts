export { openTextFile as openDecklistFile } from '../list/file.js';
