export { openText } from '../list/text.js';
