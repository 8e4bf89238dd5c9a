export { openTextFile } from '../list/file.js';
