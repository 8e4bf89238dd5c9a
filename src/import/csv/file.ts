export { openTextFile as openCsvFile } from '../list/file.js';
